recipe: default.v1
assistant_id: balcao
language: pt

pipeline:
  - name: balcao.nlu.tokenizer.PortugueseTokenizer
  - name: balcao.nlu.entities.BookingEntities
  - name: balcao.nlu.featurizers.NgramFeaturizer
  - name: balcao.nlu.featurizers.EmbeddingFeaturizer
  - name: balcao.nlu.classifier.IntentClassifier
  - name: balcao.nlu.sentiment.SentimentClassifier
  - name: balcao.nlu.router.Router
    skills:  # a request for a skill that business.yml does not switch on is treated as a question
      suites: [book_suite, book_another, change_booking, ask_price, payment_done, resend_pix]
      experiences: [book_experience]
      store: [find_product, track_order]
      registration: [register]

policies:
  - name: RulePolicy
