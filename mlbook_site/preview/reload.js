// `mlbook serve` adds this to each page: reload after a good build, show why one failed.
{
  const { version, events } = document.currentScript.dataset;
  const banner = document.createElement("pre");
  banner.role = "alert";
  banner.style.cssText =
    "position:fixed;inset:auto 0 0;z-index:99;max-height:50vh;margin:0;padding:1rem;" +
    "overflow:auto;white-space:pre-wrap;font-size:14px;background:#7a1d17;color:white";

  const hear = (event) => {
    const build = JSON.parse(event.data);
    if (build.version !== version) location.reload();
    banner.textContent = build.error;
    if (build.error) document.body.append(banner);
    else banner.remove();
  };

  // A browser has six connections for each host, so hidden tabs give theirs back.
  let source;
  const listen = () => {
    source?.close();
    if (document.hidden) return;
    source = new EventSource(events);
    source.onmessage = hear;
  };
  document.addEventListener("visibilitychange", listen);
  listen();
}
