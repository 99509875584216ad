# The exam of `make demo`. The students in roster.csv and their answers in answers.csv are made up.
course: Foundations of Data Science
title: Midterm on classifier metrics
date: 14 May 2027
lang: en
scale: chile
exercises:
  - fill-matrix
  - compute-metrics
  - fpr-vs-precision
  - reverse-formula
