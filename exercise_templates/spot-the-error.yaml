title: {en: Spot the error, es: Encuentra el error}
about:
  en: Name and correct the wrong method in someone's answer
  es: Nombra y corrige el método erróneo en la respuesta de otra persona
reveals: [layout]
stories: [binary]
counts: true
draw:
  slip: between(1, 4)
show:
  - text:
      en: "{{ story.intro }} The positive class is “{{ story.positive }}”."
      es: "{{ story.intro }} La clase positiva es «{{ story.positive }}»."
  - matrix: {}
variants:
  - id: precision
    fields:
      - quantity: mistake
        hint: &mistake-hint
          en: Look in the matrix for the numbers that your classmate used, and compare those cells with the right formula's.
          es: Busca en la matriz los números de ese desarrollo, y compara esas casillas con las de la fórmula correcta.
        label:
          en: >-
            Asked for precision, a classmate wrote
            {{ mistaken('precision', 'precision-recall-swap' if slip == 1 else 'accuracy-vs-precision' if slip == 2
            else 'complement' if slip == 3 else 'inverted') }}. What went wrong?
          es: >-
            Al calcular la precisión, alguien escribió
            {{ mistaken('precision', 'precision-recall-swap' if slip == 1 else 'accuracy-vs-precision' if slip == 2
            else 'complement' if slip == 3 else 'inverted') }}. ¿Qué error cometió?
        options:
          - text: "{{ cause_title('precision-recall-swap') }}"
            when: slip == 1
            feedback:
              en: That gives {{ mistaken('precision', 'precision-recall-swap') }}.
              es: Con ese error se obtiene {{ mistaken('precision', 'precision-recall-swap') }}.
          - text: "{{ cause_title('accuracy-vs-precision') }}"
            when: slip == 2
            feedback:
              en: That gives {{ mistaken('precision', 'accuracy-vs-precision') }}.
              es: Con ese error se obtiene {{ mistaken('precision', 'accuracy-vs-precision') }}.
          - text: "{{ cause_title('complement') }}"
            when: slip == 3
            feedback:
              en: That gives {{ mistaken('precision', 'complement') }}.
              es: Con ese error se obtiene {{ mistaken('precision', 'complement') }}.
          - text: "{{ cause_title('inverted') }}"
            when: slip == 4
            feedback:
              en: That gives {{ mistaken('precision', 'inverted') }}.
              es: Con ese error se obtiene {{ mistaken('precision', 'inverted') }}.
      - {quantity: precision, label: &right {en: The right value, es: El valor correcto}}
  - id: recall
    fields:
      - quantity: mistake
        hint: *mistake-hint
        label:
          en: >-
            Asked for recall, a classmate wrote
            {{ mistaken('recall', 'precision-recall-swap' if slip == 1 else 'positive-class-swap' if slip == 2
            else 'complement' if slip == 3 else 'inverted') }}. What went wrong?
          es: >-
            Al calcular el recall, alguien escribió
            {{ mistaken('recall', 'precision-recall-swap' if slip == 1 else 'positive-class-swap' if slip == 2
            else 'complement' if slip == 3 else 'inverted') }}. ¿Qué error cometió?
        options:
          - text: "{{ cause_title('precision-recall-swap') }}"
            when: slip == 1
            feedback:
              en: That gives {{ mistaken('recall', 'precision-recall-swap') }}.
              es: Con ese error se obtiene {{ mistaken('recall', 'precision-recall-swap') }}.
          - text: "{{ cause_title('positive-class-swap') }}"
            when: slip == 2
            feedback:
              en: That gives {{ mistaken('recall', 'positive-class-swap') }}.
              es: Con ese error se obtiene {{ mistaken('recall', 'positive-class-swap') }}.
          - text: "{{ cause_title('complement') }}"
            when: slip == 3
            feedback:
              en: That gives {{ mistaken('recall', 'complement') }}.
              es: Con ese error se obtiene {{ mistaken('recall', 'complement') }}.
          - text: "{{ cause_title('inverted') }}"
            when: slip == 4
            feedback:
              en: That gives {{ mistaken('recall', 'inverted') }}.
              es: Con ese error se obtiene {{ mistaken('recall', 'inverted') }}.
      - {quantity: recall, label: *right}
  - id: fpr
    fields:
      - quantity: mistake
        hint: *mistake-hint
        label:
          en: >-
            Asked for the FPR, a classmate wrote
            {{ mistaken('fpr', 'fpr-vs-precision' if slip == 1 else 'transposed' if slip == 2
            else 'complement' if slip == 3 else 'inverted') }}. What went wrong?
          es: >-
            Al calcular el FPR, alguien escribió
            {{ mistaken('fpr', 'fpr-vs-precision' if slip == 1 else 'transposed' if slip == 2
            else 'complement' if slip == 3 else 'inverted') }}. ¿Qué error cometió?
        options:
          - text: "{{ cause_title('fpr-vs-precision') }}"
            when: slip == 1
            feedback:
              en: That gives {{ mistaken('fpr', 'fpr-vs-precision') }}.
              es: Con ese error se obtiene {{ mistaken('fpr', 'fpr-vs-precision') }}.
          - text: "{{ cause_title('transposed') }}"
            when: slip == 2
            feedback:
              en: That gives {{ mistaken('fpr', 'transposed') }}.
              es: Con ese error se obtiene {{ mistaken('fpr', 'transposed') }}.
          - text: "{{ cause_title('complement') }}"
            when: slip == 3
            feedback:
              en: That gives {{ mistaken('fpr', 'complement') }}.
              es: Con ese error se obtiene {{ mistaken('fpr', 'complement') }}.
          - text: "{{ cause_title('inverted') }}"
            when: slip == 4
            feedback:
              en: That gives {{ mistaken('fpr', 'inverted') }}.
              es: Con ese error se obtiene {{ mistaken('fpr', 'inverted') }}.
      - {quantity: fpr, label: *right}
  - id: f1
    fields:
      - quantity: mistake
        hint: *mistake-hint
        label:
          en: >-
            Asked for F1, a classmate wrote
            {{ mistaken('f1', 'f1-arithmetic-mean' if slip == 1 else 'f1-missing-two' if slip == 2
            else 'f1-product' if slip == 3 else 'positive-class-swap') }}. What went wrong?
          es: >-
            Al calcular el F1, alguien escribió
            {{ mistaken('f1', 'f1-arithmetic-mean' if slip == 1 else 'f1-missing-two' if slip == 2
            else 'f1-product' if slip == 3 else 'positive-class-swap') }}. ¿Qué error cometió?
        options:
          - text: "{{ cause_title('f1-arithmetic-mean') }}"
            when: slip == 1
            feedback:
              en: That gives {{ mistaken('f1', 'f1-arithmetic-mean') }}.
              es: Con ese error se obtiene {{ mistaken('f1', 'f1-arithmetic-mean') }}.
          - text: "{{ cause_title('f1-missing-two') }}"
            when: slip == 2
            feedback:
              en: That gives {{ mistaken('f1', 'f1-missing-two') }}.
              es: Con ese error se obtiene {{ mistaken('f1', 'f1-missing-two') }}.
          - text: "{{ cause_title('f1-product') }}"
            when: slip == 3
            feedback:
              en: That gives {{ mistaken('f1', 'f1-product') }}.
              es: Con ese error se obtiene {{ mistaken('f1', 'f1-product') }}.
          - text: "{{ cause_title('positive-class-swap') }}"
            when: slip == 4
            feedback:
              en: That gives {{ mistaken('f1', 'positive-class-swap') }}.
              es: Con ese error se obtiene {{ mistaken('f1', 'positive-class-swap') }}.
      - {quantity: f1, label: *right}
