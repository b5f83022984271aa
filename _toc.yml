format: jb-book
root: index
parts:
  - caption: Evaluating models
    chapters:
      - file: chapters/roc-curve/index
      - file: chapters/auc-mann-whitney/index
  - caption: Reference
    chapters:
      - file: pages/cheat-sheet/index
      - file: pages/myths/index
      - file: pages/notation/index
      - file: pages/reference/index
      - file: pages/bibliography/index
