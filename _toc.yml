format: jb-book
root: index
parts:
  - caption: Evaluating models
    chapters:
      - file: chapters/roc-curve/index
      - file: chapters/auc-mann-whitney/index
  - caption: Dimensionality reduction
    chapters:
      - file: chapters/pca-max-variance/index
      - file: chapters/pca-min-distance/index
      - file: chapters/pca-algorithm/index
  - caption: Reference
    chapters:
      - file: pages/cheat-sheet/index
      - file: pages/myths/index
      - file: pages/notation/index
      - file: pages/reference/index
      - file: pages/bibliography/index
