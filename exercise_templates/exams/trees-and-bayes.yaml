title: {en: Decision trees and naive Bayes, es: Árboles de decisión y Bayes ingenuo}
exercises:
  - tree-impurity
  - tree-information-gain
  - naive-bayes
