lang: es
title: Control 2
exercises: [fill-matrix, compute-metrics, concept-check]
