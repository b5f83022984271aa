"""Times live cells in a browser, beside JupyterLite."""
