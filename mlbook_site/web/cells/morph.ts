// Updates an output in place. A slider under a finger keeps its element, and so its drag.

export function morphChildren(shown: Node, wanted: Node): void {
  const nodes = [...wanted.childNodes];
  for (const extra of [...shown.childNodes].slice(nodes.length)) extra.remove();
  const old = [...shown.childNodes];
  nodes.forEach((node, position) => {
    const current = old[position];
    if (current) morph(current, node);
    else shown.appendChild(node);
  });
}

export function morph(shown: ChildNode, wanted: Node): void {
  if (shown.isEqualNode(wanted)) return;
  const alike = shown instanceof Element && shown.nodeName === wanted.nodeName;
  if (!alike || !(wanted instanceof Element) || shown.localName === "g") {
    shown.replaceWith(wanted);
    return;
  }
  for (const name of shown.getAttributeNames()) {
    if (!wanted.hasAttribute(name)) shown.removeAttribute(name);
  }
  for (const { namespaceURI, name, value } of wanted.attributes) {
    if (shown.getAttribute(name) !== value) shown.setAttributeNS(namespaceURI, name, value);
  }
  morphChildren(shown, wanted);
}
