format: jb-book
root: index
parts:
  - caption: Foundations | 基础
    chapters:
      - file: chapters/variance/index
      - file: chapters/bernoulli-binomial/index
      - file: chapters/projection/index
      - file: chapters/svd/index
  - caption: Linear models | 线性模型
    chapters:
      - file: chapters/linear-regression/index
      - file: chapters/logistic-regression/index
  - caption: Evaluating models | 模型评估
    chapters:
      - file: chapters/roc-curve/index
      - file: chapters/auc-mann-whitney/index
      - file: chapters/auc-in-practice/index
      - file: chapters/bias-variance/index
  - caption: Dimensionality reduction | 降维
    chapters:
      - file: chapters/pca-max-variance/index
      - file: chapters/pca-min-distance/index
      - file: chapters/pca-algorithm/index
      - file: chapters/pca-in-practice/index
      - file: chapters/lda/index
      - file: chapters/pca-vs-lda/index
  - caption: Study | 学习
    chapters:
      - file: pages/review/index
      - file: pages/questions/index
      - file: pages/drills/index
      - file: pages/mock/index
      - file: pages/progress/index
  - caption: Reference | 附录
    chapters:
      - file: pages/cheat-sheet/index
      - file: pages/myths/index
      - file: pages/notation/index
      - file: pages/glossary/index
      - file: pages/reference/index
      - file: pages/bibliography/index
