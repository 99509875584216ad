title: {en: Concepts, es: Conceptos}
about:
  en: A bank of true-or-false and select-all questions
  es: Un banco de preguntas de verdadero o falso y de selección múltiple
# True and false statements both have three options, so their number gives nothing away.
# `certamen templates test` checks each `claim` against the option's `right`.
variants:
  - id: fpr-is-not-fdr
    tags: [true-false]
    fields:
      - label:
          en: True or false? The FPR always equals 1 − precision.
          es: ¿Verdadero o falso? El FPR siempre es igual a 1 − precisión.
        options:
          - text: {en: True, es: Verdadero}
            cause: fpr-vs-precision
            feedback: {en: "Try TP 6, FP 2, TN 7: 2/9 is not 2/8.", es: "Prueba con VP 6, FP 2 y VN 7: 2/9 no es 2/8."}
            claim: {holds: fpr == fdr, assuming: [FP > 0]}
          - text: {en: "False: they divide by different groups", es: "Falso: dividen por grupos distintos"}
            right: true
          - text: {en: "False: they have different numerators", es: "Falso: tienen distinto numerador"}
            cause: wrong-numerator
            feedback: {en: Both count the false positives., es: Ambos cuentan los falsos positivos.}
        explanation: {en: "Try TP 6, FP 2, TN 7: 2/9 is not 2/8.", es: "Prueba con VP 6, FP 2 y VN 7: 2/9 no es 2/8."}
  - id: fpr-specificity
    tags: [true-false]
    fields:
      - label:
          en: True or false? If there are actual negatives, the FPR equals 1 − specificity.
          es: ¿Verdadero o falso? Si hay negativos reales, el FPR es igual a 1 − especificidad.
        options:
          - text: {en: True, es: Verdadero}
            right: true
            feedback:
              en: Both divide by the actual negatives, each of which is an FP or a TN.
              es: Ambos dividen por los negativos reales, y cada uno de ellos es un FP o un VN.
            claim: {holds: fpr == 1 - specificity, assuming: [actual_negatives > 0]}
          - text:
              en: "False: the FPR divides by the predicted positives"
              es: "Falso: el FPR divide por los predichos positivos"
            cause: fpr-vs-precision
            feedback: {en: That is the denominator of 1 − precision., es: Ese es el denominador de 1 − precisión.}
          - text:
              en: "False: it holds only with balanced classes"
              es: "Falso: solo se cumple con clases balanceadas"
            feedback:
              en: The positives take no part in either value.
              es: Los positivos no intervienen en ninguno de los dos valores.
  - id: recall-needs-threshold
    tags: [true-false]
    fields:
      - label:
          en: True or false? “Its recall is 92 %” fully describes how a scoring model finds positives.
          es: ¿Verdadero o falso? «Su recall es 92 %» describe por completo cómo encuentra positivos un modelo con puntajes.
        options:
          - text: {en: True, es: Verdadero}
            cause: auc-one-threshold
            feedback:
              en: The same model has recall 0 or 1 at the two extremes.
              es: El mismo modelo tiene recall 0 o 1 en los dos extremos.
          - text: {en: "False: recall changes with the threshold", es: "Falso: el recall cambia con el umbral"}
            right: true
          - text:
              en: "False: recall changes with the number of negatives"
              es: "Falso: el recall cambia con la cantidad de negativos"
            cause: precision-recall-swap
            feedback: {en: Recall looks only at the actual positives., es: El recall solo mira los positivos reales.}
        explanation:
          en: The same model has recall 0 or 1 at the two extremes.
          es: El mismo modelo tiene recall 0 o 1 en los dos extremos.
  - id: f1-ignores-tn
    tags: [true-false]
    fields:
      - label:
          en: True or false? Adding true negatives to a test set leaves F1 unchanged.
          es: ¿Verdadero o falso? Agregar verdaderos negativos al conjunto de prueba no cambia el F1.
        options:
          - text: {en: True, es: Verdadero}
            right: true
            feedback: {en: "F1 is built from TP, FP and FN alone.", es: "El F1 se construye solo con VP, FP y FN."}
            claim: {holds: f1 == 2 * TP / (2 * TP + FP + FN), assuming: [TP + FP + FN > 0]}
          - text: {en: "False: F1 rises with every right prediction", es: "Falso: el F1 sube con cada acierto"}
            cause: other-metric
            feedback: {en: That is accuracy., es: Eso pasa con la exactitud.}
          - text: {en: "False: precision rises, and F1 with it", es: "Falso: sube la precisión, y con ella el F1"}
            cause: accuracy-vs-precision
            feedback: {en: Precision has no TN in it., es: En la precisión no aparecen los VN.}
  - id: f1-below-mean
    tags: [true-false]
    fields:
      - label:
          en: True or false? F1 is never above the plain mean of precision and recall.
          es: ¿Verdadero o falso? El F1 nunca supera al promedio simple de la precisión y el recall.
        options:
          - text: {en: True, es: Verdadero}
            right: true
            feedback:
              en: A harmonic mean leans to the lower value, and ties only when the two are equal.
              es: La media armónica se inclina hacia el valor menor, y solo empata si ambos son iguales.
            claim: {holds: f1 <= (precision + recall) / 2, assuming: [predicted_positives > 0, actual_positives > 0]}
          - text:
              en: "False: the 2 in its numerator can push it higher"
              es: "Falso: el 2 del numerador puede dejarlo más alto"
            cause: f1-missing-two
            feedback: {en: The 2 only makes it an average., es: El 2 solo lo convierte en un promedio.}
          - text: {en: "False: it leans to the higher of the two", es: "Falso: se inclina hacia el mayor de los dos"}
            cause: f1-arithmetic-mean
            feedback: {en: It leans to the lower one., es: Se inclina hacia el menor.}
  - id: accuracy-finds-positives
    tags: [true-false]
    fields:
      - label:
          en: True or false? A model with 99 % accuracy finds most of the positives.
          es: ¿Verdadero o falso? Un modelo con 99 % de exactitud encuentra la mayoría de los positivos.
        options:
          - text: {en: True, es: Verdadero}
            cause: other-metric
            feedback:
              en: With 1 % positives, never flagging gives 99 % accuracy and recall 0.
              es: Con 1 % de positivos, no marcar nunca da 99 % de exactitud y recall 0.
          - text:
              en: "False: rare positives can all be missed at that accuracy"
              es: "Falso: si los positivos son escasos, puede no detectar ninguno"
            right: true
          - text:
              en: "False: accuracy judges only the flagged cases"
              es: "Falso: la exactitud solo evalúa los casos marcados"
            cause: accuracy-vs-precision
            feedback: {en: That is precision., es: Eso es la precisión.}
        explanation:
          en: With 1 % positives, never flagging gives 99 % accuracy and recall 0.
          es: Con 1 % de positivos, no marcar nunca da 99 % de exactitud y recall 0.
  - id: no-alarms
    tags: [true-false]
    fields:
      - label:
          en: True or false? A model that flags nothing has precision 1, since it raises no false alarm.
          es: ¿Verdadero o falso? Un modelo que no marca nada tiene precisión 1, porque no da falsas alarmas.
        options:
          - text: {en: True, es: Verdadero}
            cause: undefined-as-number
            feedback: {en: "With nothing flagged, precision is 0/0.", es: "Sin casos marcados, la precisión es 0/0."}
            claim: {holds: precision == 1, assuming: [predicted_positives == 0]}
          - text: {en: "False: its precision is undefined", es: "Falso: su precisión es indefinida"}
            right: true
          - text: {en: "False: its precision is exactly 0", es: "Falso: su precisión es exactamente 0"}
            cause: undefined-as-number
            feedback: {en: Its recall is 0; its precision is 0/0., es: Su recall es 0; su precisión es 0/0.}
        explanation: {en: "With nothing flagged, precision is 0/0.", es: "Sin casos marcados, la precisión es 0/0."}
  - id: all-alarms
    tags: [true-false]
    fields:
      - label:
          en: True or false? A model that flags every case has precision equal to the prevalence.
          es: ¿Verdadero o falso? Un modelo que marca todos los casos tiene precisión igual a la prevalencia.
        options:
          - text: {en: True, es: Verdadero}
            right: true
            feedback:
              en: The flagged cases are then all the cases.
              es: En ese caso, los casos marcados son todos los casos.
            claim: {holds: precision == prevalence, assuming: [predicted_negatives == 0, total > 0]}
          - text: {en: "False: its precision is exactly 1", es: "Falso: su precisión es exactamente 1"}
            cause: precision-recall-swap
            feedback: {en: Its recall is 1., es: Lo que vale 1 es su recall.}
          - text: {en: "False: its precision is undefined", es: "Falso: su precisión es indefinida"}
            cause: threshold-side
            feedback: {en: That happens when nothing is flagged., es: Eso pasa cuando no se marca nada.}
  - id: precision-prevalence
    tags: [true-false]
    fields:
      - label:
          en: True or false? With TPR and FPR fixed, precision is the same at any prevalence.
          es: ¿Verdadero o falso? Con el TPR y el FPR fijos, la precisión es la misma con cualquier prevalencia.
        options:
          - text: {en: True, es: Verdadero}
            cause: inverse-probability
            feedback:
              en: With TPR 100 % and FPR 1 %, precision is 9 % at a prevalence of 1 in 1000.
              es: Con TPR de 100 % y FPR de 1 %, la precisión es 9 % si la prevalencia es 1 en 1000.
          - text:
              en: "False: precision falls as positives get rarer"
              es: "Falso: la precisión baja si los positivos escasean"
            right: true
          - text:
              en: "False: precision rises as positives get rarer"
              es: "Falso: la precisión sube si los positivos escasean"
            feedback: {en: More negatives bring more false alarms., es: Más negativos traen más falsas alarmas.}
        explanation:
          en: With TPR 100 % and FPR 1 %, precision is 9 % at a prevalence of 1 in 1000.
          es: Con TPR de 100 % y FPR de 1 %, la precisión es 9 % si la prevalencia es 1 en 1000.
  - id: higher-tpr-wins
    tags: [true-false]
    fields:
      - label:
          en: True or false? Of two models at one threshold, the one with the higher TPR is always the better model.
          es: ¿Verdadero o falso? Entre dos modelos con un mismo umbral, el de mayor TPR es siempre el mejor modelo.
        options:
          - text: {en: True, es: Verdadero}
            cause: auc-one-threshold
            feedback:
              en: Flagging everything gives TPR 1 and is useless.
              es: Marcar todo da TPR 1 y no sirve de nada.
          - text:
              en: "False: it may pay for that with a higher FPR"
              es: "Falso: puede estar pagándolo con un FPR mayor"
            right: true
          - text: {en: "False: the one with the lower TPR is better", es: "Falso: el mejor es el de menor TPR"}
            cause: complement
            feedback: {en: "Other things equal, more TPR is better.", es: "Si lo demás no cambia, más TPR es mejor."}
        explanation:
          en: Flagging everything gives TPR 1 and is useless.
          es: Marcar todo da TPR 1 y no sirve de nada.
  - id: transpose
    tags: [true-false]
    fields:
      - label:
          en: True or false? Reading a matrix with actual and predicted exchanged swaps precision and recall.
          es: ¿Verdadero o falso? Leer una matriz con lo real y lo predicho al revés intercambia la precisión y el recall.
        options:
          - text: {en: True, es: Verdadero}
            right: true
            feedback:
              en: FP and FN change places, and they are all that tells the two formulas apart.
              es: FP y FN se cruzan, y son lo único que distingue a las dos fórmulas.
            claim: {holds: TP / (TP + FN) == recall, assuming: [actual_positives > 0]}
          - text: {en: "False: every metric stays the same", es: "Falso: todas las métricas quedan igual"}
            cause: transposed
            feedback:
              en: Accuracy and F1 do; precision and recall do not.
              es: La exactitud y el F1 sí; la precisión y el recall no.
          - text: {en: "False: it swaps TP and TN instead", es: "Falso: lo que intercambia son VP y VN"}
            cause: corner-swap
            feedback: {en: The right predictions stay where they were., es: Los aciertos se quedan donde estaban.}
  - id: weighted-rare
    tags: [true-false]
    fields:
      - label:
          en: True or false? Weighted F1 is the best average for noticing that a rare class does badly.
          es: ¿Verdadero o falso? El F1 ponderado es el mejor promedio para notar que a una clase rara le va mal.
        options:
          - text: {en: True, es: Verdadero}
            cause: macro-vs-weighted
            feedback:
              en: F1 of 0.50 on 50 cases and 0.84 on 350 gives weighted 0.80 and macro 0.67.
              es: Un F1 de 0,50 en 50 casos y de 0,84 en 350 da 0,80 ponderado y 0,67 macro.
          - text: {en: "False: it gives a rare class little weight", es: "Falso: le da poco peso a la clase rara"}
            right: true
          - text: {en: "False: it weighs every class the same", es: "Falso: da el mismo peso a todas las clases"}
            cause: macro-vs-weighted
            feedback: {en: That is macro F1., es: Ese es el F1 macro.}
        explanation:
          en: F1 of 0.50 on 50 cases and 0.84 on 350 gives weighted 0.80 and macro 0.67.
          es: Un F1 de 0,50 en 50 casos y de 0,84 en 350 da 0,80 ponderado y 0,67 macro.
  - id: when-fpr-is-fdr
    tags: [select-all]
    fields:
      - kind: multi
        label:
          en: Both are defined. When is the FPR sure to equal 1 − precision?
          es: Si ambos están definidos, ¿en qué casos el FPR es necesariamente igual a 1 − precisión?
        options:
          - text: {en: When FP = 0, es: Cuando FP = 0}
            right: true
            feedback: {en: Both are then 0., es: En ese caso ambos valen 0.}
            claim: {holds: fpr == fdr, assuming: [predicted_positives > 0, actual_negatives > 0, FP == 0]}
          - text: {en: When TP = TN, es: Cuando VP = VN}
            right: true
            feedback: {en: The two denominators are then equal., es: En ese caso los dos denominadores son iguales.}
            claim: {holds: fpr == fdr, assuming: [predicted_positives > 0, actual_negatives > 0, TP == TN]}
          - text: {en: When FP = FN, es: Cuando FP = FN}
            cause: fpr-vs-precision
            feedback: {en: That makes precision equal recall., es: Eso iguala la precisión con el recall.}
            claim: {holds: fpr == fdr, assuming: [predicted_positives > 0, actual_negatives > 0, FP == FN]}
          - text: {en: When the classes are the same size, es: Cuando las clases son del mismo tamaño}
            cause: fpr-vs-precision
            feedback:
              en: The flagged cases can still be more or fewer than the negatives.
              es: Los casos marcados aún pueden ser más o menos que los negativos.
            claim: {holds: fpr == fdr, assuming: [predicted_positives > 0, actual_negatives > 0, actual_positives == actual_negatives]}
  - id: evaluates-classifier
    tags: [select-all]
    fields:
      - kind: multi
        label: {en: "Which of these evaluate a classifier?", es: "¿Cuáles de estos evalúan un clasificador?"}
        options:
          - text: {en: The area under the ROC curve, es: El área bajo la curva ROC}
            right: true
            feedback: {en: It compares scores with actual classes., es: Compara los puntajes con las clases reales.}
          - text: {en: The confusion matrix, es: La matriz de confusión}
            right: true
            feedback:
              en: It compares predictions with actual classes.
              es: Compara las predicciones con las clases reales.
          - text: {en: The variance of a feature, es: La varianza de una variable}
            feedback:
              en: It describes a variable, with no model involved.
              es: Describe una variable, sin que intervenga un modelo.
          - text: {en: The prevalence, es: La prevalencia}
            cause: base-rate-only
            feedback:
              en: It describes the data, whatever the model says.
              es: Describe los datos, diga lo que diga el modelo.
          - text: {en: Recall, es: El recall}
            right: true
            feedback:
              en: It counts the positives that the model finds.
              es: Cuenta los positivos que el modelo encuentra.
  - id: uses-tn
    tags: [select-all]
    fields:
      - kind: multi
        label:
          en: Which formulas have the true negatives in them?
          es: ¿En qué fórmulas aparecen los verdaderos negativos?
        options:
          - text: {en: Accuracy, es: La exactitud}
            right: true
            feedback:
              en: They are in its numerator and its denominator.
              es: Están en su numerador y en su denominador.
            claim: {holds: accuracy == (TP + TN) / (TP + FN + FP + TN), assuming: [total > 0]}
          - text: {en: The FPR, es: El FPR}
            right: true
            cause: fpr-vs-precision
            feedback: {en: Its denominator is FP + TN., es: Su denominador es FP + VN.}
            claim: {holds: fpr == FP / (FP + TN), assuming: [actual_negatives > 0]}
          - text: {en: Precision, es: La precisión}
            cause: accuracy-vs-precision
            feedback: {en: It uses only TP and FP., es: Solo usa VP y FP.}
          - text: {en: F1, es: El F1}
            feedback: {en: "It uses only TP, FP and FN.", es: "Solo usa VP, FP y FN."}
  - id: lower-threshold
    tags: [select-all]
    fields:
      - kind: multi
        label:
          en: The threshold is lowered. Which values cannot go down?
          es: Se baja el umbral. ¿Qué valores no pueden disminuir?
        options:
          - text: {en: Recall, es: El recall}
            right: true
            cause: threshold-side
            feedback:
              en: Every positive that was flagged still is.
              es: Todo positivo que estaba marcado sigue marcado.
          - text: {en: The FPR, es: El FPR}
            right: true
            cause: threshold-side
            feedback:
              en: Every negative that was flagged still is.
              es: Todo negativo que estaba marcado sigue marcado.
          - text: {en: Precision, es: La precisión}
            cause: precision-recall-swap
            feedback:
              en: The newly flagged cases may be mostly negatives.
              es: Los nuevos casos marcados pueden ser casi todos negativos.
          - text: {en: The number of false negatives, es: La cantidad de falsos negativos}
            cause: threshold-side
            feedback:
              en: Some missed positives are now flagged.
              es: Algunos positivos que se escapaban ahora quedan marcados.
  - id: prevalence-free
    tags: [select-all]
    fields:
      - kind: multi
        label:
          en: TPR and FPR stay fixed while positives become rarer. What stays the same?
          es: El TPR y el FPR quedan fijos mientras los positivos se hacen más escasos. ¿Qué se mantiene igual?
        options:
          - text: {en: Recall, es: El recall}
            right: true
            feedback: {en: It is the TPR., es: Es el TPR.}
          - text: {en: Specificity, es: La especificidad}
            right: true
            feedback: {en: It is 1 − FPR., es: Es 1 − FPR.}
          - text: {en: Precision, es: La precisión}
            cause: inverse-probability
            feedback:
              en: The false alarms grow against the true ones.
              es: Las falsas alarmas crecen frente a las verdaderas.
          - text: {en: 1 − precision, es: 1 − precisión}
            cause: fpr-vs-precision
            feedback:
              en: "It is not the FPR: it moves with the prevalence."
              es: "No es el FPR: cambia con la prevalencia."
  - id: f1-bounds
    tags: [select-all]
    fields:
      - kind: multi
        label:
          en: A model has at least one true positive. What is always true of its F1?
          es: Un modelo tiene al menos un verdadero positivo. ¿Qué es siempre cierto de su F1?
        options:
          - text:
              en: It lies between precision and recall, ends included
              es: Está entre la precisión y el recall, extremos incluidos
            right: true
            feedback: {en: Every mean does., es: Como todo promedio.}
            claim: {holds: (f1 - precision) * (f1 - recall) <= 0, assuming: [TP > 0]}
          - text: {en: It equals precision when FP = FN, es: Es igual a la precisión si FP = FN}
            right: true
            feedback: {en: Precision and recall are then equal., es: En ese caso la precisión y el recall son iguales.}
            claim: {holds: f1 == precision, assuming: [TP > 0, FP == FN]}
          - text:
              en: It is halfway between precision and recall
              es: Está justo a medio camino entre la precisión y el recall
            cause: f1-arithmetic-mean
            feedback: {en: It is nearer the lower one., es: Queda más cerca del menor.}
            claim: {holds: f1 == (precision + recall) / 2, assuming: [TP > 0]}
          - text: {en: It is at most the accuracy, es: Es a lo más la exactitud}
            cause: other-metric
            feedback: {en: With few true negatives it is higher., es: Con pocos verdaderos negativos es mayor.}
            claim: {holds: f1 <= accuracy, assuming: [TP > 0]}
  - id: flag-everything
    tags: [select-all]
    fields:
      - kind: multi
        label:
          en: Both classes are present and a model flags every case. What is true?
          es: Hay casos de ambas clases y un modelo los marca todos. ¿Qué es cierto?
        options:
          - text: {en: Its recall is 1, es: Su recall es 1}
            right: true
            feedback: {en: No positive is missed., es: No se escapa ningún positivo.}
            claim: {holds: recall == 1, assuming: [TP > 0, FP > 0, predicted_negatives == 0]}
          - text: {en: Its FPR is 1, es: Su FPR es 1}
            right: true
            cause: fpr-vs-precision
            feedback: {en: Every negative is flagged., es: Todos los negativos quedan marcados.}
            claim: {holds: fpr == 1, assuming: [TP > 0, FP > 0, predicted_negatives == 0]}
          - text: {en: Its accuracy is the prevalence, es: Su exactitud es la prevalencia}
            right: true
            feedback: {en: It is right only on the positives., es: Solo acierta con los positivos.}
            claim: {holds: accuracy == prevalence, assuming: [TP > 0, FP > 0, predicted_negatives == 0]}
          - text: {en: Its precision is 1, es: Su precisión es 1}
            cause: precision-recall-swap
            feedback: {en: The negatives are among its alarms., es: Entre sus alarmas están los negativos.}
            claim: {holds: precision == 1, assuming: [TP > 0, FP > 0, predicted_negatives == 0]}
  - id: flag-nothing
    tags: [select-all]
    fields:
      - kind: multi
        label:
          en: Both classes are present and a model flags no case. What is true?
          es: Hay casos de ambas clases y un modelo no marca ninguno. ¿Qué es cierto?
        options:
          - text: {en: Its recall is 0, es: Su recall es 0}
            right: true
            feedback: {en: It finds no positive., es: No encuentra ningún positivo.}
            claim: {holds: recall == 0, assuming: [FN > 0, TN > 0, predicted_positives == 0]}
          - text: {en: Its FPR is 0, es: Su FPR es 0}
            right: true
            cause: fpr-vs-precision
            feedback: {en: It flags no negative., es: No marca ningún negativo.}
            claim: {holds: fpr == 0, assuming: [FN > 0, TN > 0, predicted_positives == 0]}
          - text: {en: Its precision is 0, es: Su precisión es 0}
            cause: undefined-as-number
            feedback: {en: "It is 0/0, which is undefined.", es: "Es 0/0, que es indefinido."}
            claim: {holds: precision == 0, assuming: [FN > 0, TN > 0, predicted_positives == 0]}
          - text: {en: Its accuracy is 0, es: Su exactitud es 0}
            cause: accuracy-vs-precision
            feedback: {en: It is right on every negative., es: Acierta con todos los negativos.}
            claim: {holds: accuracy == 0, assuming: [FN > 0, TN > 0, predicted_positives == 0]}
  - id: add-to-one
    tags: [select-all]
    fields:
      - kind: multi
        label:
          en: Every cell is above 0. Which pairs always add up to 1?
          es: Todas las casillas son mayores que 0. ¿Qué pares siempre suman 1?
        options:
          - text: {en: Recall and the false negative rate, es: El recall y la tasa de falsos negativos}
            right: true
            feedback: {en: They split the actual positives., es: Se reparten los positivos reales.}
            claim: {holds: recall + fnr == 1, assuming: [TP * FN * FP * TN > 0]}
          - text: {en: Specificity and the FPR, es: La especificidad y el FPR}
            right: true
            feedback: {en: They split the actual negatives., es: Se reparten los negativos reales.}
            claim: {holds: specificity + fpr == 1, assuming: [TP * FN * FP * TN > 0]}
          - text: {en: Precision and the FPR, es: La precisión y el FPR}
            cause: fpr-vs-precision
            feedback: {en: They have different denominators., es: Tienen distinto denominador.}
            claim: {holds: precision + fpr == 1, assuming: [TP * FN * FP * TN > 0]}
          - text: {en: The TPR and the FPR, es: El TPR y el FPR}
            cause: wrong-denominator
            feedback:
              en: One is about positives and the other about negatives.
              es: Uno trata de los positivos y el otro, de los negativos.
            claim: {holds: recall + fpr == 1, assuming: [TP * FN * FP * TN > 0]}
  - id: other-positive
    tags: [select-all]
    fields:
      - kind: multi
        label:
          en: The other class is declared positive, with the same predictions. What can change?
          es: Se declara positiva la otra clase, con las mismas predicciones. ¿Qué puede cambiar?
        options:
          - text: {en: Precision, es: La precisión}
            right: true
            cause: positive-class-swap
            feedback:
              en: It becomes the old negative predictive value.
              es: Pasa a ser el antiguo valor predictivo negativo.
          - text: {en: Recall, es: El recall}
            right: true
            cause: positive-class-swap
            feedback: {en: It becomes the old specificity., es: Pasa a ser la antigua especificidad.}
          - text: {en: F1, es: El F1}
            right: true
            cause: positive-class-swap
            feedback: {en: The old TN take the place of TP., es: Los antiguos VN toman el lugar de los VP.}
          - text: {en: Accuracy, es: La exactitud}
            cause: accuracy-vs-precision
            feedback: {en: The right predictions are the same ones., es: Los aciertos son los mismos.}
  - id: roc-curve
    tags: [select-all]
    fields:
      - kind: multi
        label: {en: "What is true of a ROC curve?", es: "¿Qué afirmaciones sobre una curva ROC son correctas?"}
        options:
          - text: {en: Each point belongs to a threshold, es: Cada punto corresponde a un umbral}
            right: true
            feedback: {en: Moving the threshold traces the curve., es: Al mover el umbral se recorre la curva.}
          - text: {en: Guessing at random gives an area near 0.5, es: "Adivinar al azar da un área cercana a 0,5"}
            right: true
            feedback: {en: TPR and FPR then rise together., es: El TPR y el FPR suben a la par.}
          - text: {en: Its horizontal axis is 1 − precision, es: Su eje horizontal es 1 − precisión}
            cause: fpr-vs-precision
            feedback: {en: It is the FPR., es: Es el FPR.}
          - text: {en: Its area depends on the threshold in use, es: Su área depende del umbral que se use}
            cause: auc-one-threshold
            feedback: {en: The area takes in every threshold., es: El área abarca todos los umbrales.}
  - id: full-recall
    tags: [select-all]
    fields:
      - kind: multi
        label:
          en: A failure detector has 100 % recall and 70 % precision. What follows?
          es: Un detector de fallas tiene recall de 100 % y precisión de 70 %. ¿Qué se deduce?
        options:
          - text: {en: No failure goes without an alarm, es: Ninguna falla queda sin alarma}
            right: true
            cause: precision-recall-swap
            feedback: {en: That is what full recall means., es: Eso significa el recall completo.}
          - text: {en: 3 of every 10 alarms are false, es: 3 de cada 10 alarmas son falsas}
            right: true
            feedback: {en: That is 1 − precision., es: Eso es 1 − precisión.}
            claim: {holds: fdr == 0.3, assuming: [recall == 1, precision == 0.7]}
          - text:
              en: 3 of every 10 sound machines set off an alarm
              es: 3 de cada 10 máquinas sanas activan la alarma
            cause: fpr-vs-precision
            feedback: {en: "That would be the FPR, which is not given.", es: "Eso sería el FPR, que no se conoce."}
            claim: {holds: fpr == 0.3, assuming: [recall == 1, precision == 0.7]}
          - text: {en: It is right in 7 of every 10 checks, es: Acierta en 7 de cada 10 revisiones}
            cause: accuracy-vs-precision
            feedback:
              en: That would be the accuracy, which is not given.
              es: Eso sería la exactitud, que no se conoce.
            claim: {holds: accuracy == 0.7, assuming: [recall == 1, precision == 0.7]}
