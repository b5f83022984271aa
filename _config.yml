title: mlbook
author: the mlbook authors

html:
  use_multitoc_numbering: false
latex:
  use_jupyterbook_latex: false
parse:
  myst_enable_extensions: [attrs_block, colon_fence, dollarmath, smartquotes]

sphinx:
  config:
    # In place of Jupyter Book's defaults: the book runs its own cells and has its own theme.
    extensions: [mlbook_site.build.extension]
    html_theme: mlbook
    html_theme_options: {}
    html_copy_source: false
    html_permalinks: false
    html_scaled_image_link: false
    html_use_index: false
    html_domain_indices: false
    myst_all_links_external: true # typeset/links.py resolves and checks them, in cards too
    numfig: false
    smartquotes: false
