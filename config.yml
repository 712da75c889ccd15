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

policies:
  - name: RulePolicy
