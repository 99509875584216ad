prior.symbol:
  en: prior
  es: a priori
if_positive.symbol:
  en: P(feature | pos)
  es: P(atributo | pos)
if_negative.symbol:
  en: P(feature | neg)
  es: P(atributo | neg)
joint_positive.symbol:
  en: P(pos, x)
  es: P(pos, x)
joint_positive.name:
  en: P(pos, x)
  es: P(pos, x)
joint_positive.aliases:
  en: positive score
  es: positive score
joint_positive.question:
  en: How likely is a case to be positive and to look like this one?
  es: ¿Qué tan probable es que un caso sea positivo y se vea como este?
joint_negative.symbol:
  en: P(neg, x)
  es: P(neg, x)
joint_negative.name:
  en: P(neg, x)
  es: P(neg, x)
joint_negative.aliases:
  en: negative score
  es: negative score
joint_negative.question:
  en: How likely is a case to be negative and to look like this one?
  es: ¿Qué tan probable es que un caso sea negativo y se vea como este?
posterior.symbol:
  en: P(pos | x)
  es: P(pos | x)
posterior.name:
  en: the posterior
  es: la probabilidad a posteriori
posterior.aliases:
  en: posterior probability, naive bayes
  es: a posteriori, bayes ingenuo
posterior.question:
  en: Of the cases that look like this one, what share is positive?
  es: De los casos que se ven como este, ¿qué proporción es positiva?
joint_positive.method:
  en: "Multiply this class's prior by one number for each feature: its probability if the case has it, and 1 minus that if not."
  es: "Multiplica la a priori de esta clase por un número por atributo: su probabilidad si el caso lo tiene, y 1 menos eso si no."
joint_negative.method:
  en: "Multiply this class's prior by one number for each feature: its probability if the case has it, and 1 minus that if not."
  es: "Multiplica la a priori de esta clase por un número por atributo: su probabilidad si el caso lo tiene, y 1 menos eso si no."
posterior.method:
  en: Divide the positive class's product by the sum of both products.
  es: Divide el producto de la clase positiva por la suma de ambos productos.
