# Rasa 3.6's default pipeline and policies. Two components of ours are added because the actions cannot work without
# them: the entity extractor, and the router, which names the intents that no example teaches.
recipe: default.v1
assistant_id: baseline
language: pt

pipeline:
  - name: WhitespaceTokenizer
  - name: RegexFeaturizer
  - name: LexicalSyntacticFeaturizer
  - name: CountVectorsFeaturizer
  - {name: CountVectorsFeaturizer, analyzer: char_wb, min_ngram: 1, max_ngram: 4}
  - {name: DIETClassifier, epochs: 100, constrain_similarities: true, ranking_length: 0}
  - name: EntitySynonymMapper
  - {name: ResponseSelector, epochs: 100, constrain_similarities: true}
  - {name: FallbackClassifier, threshold: 0.3, ambiguity_threshold: 0.1}
  - name: balcao.nlu.entities.BookingEntities
  - name: balcao.nlu.router.Router
    skills:
      suites: [book_suite, book_another, change_booking, ask_price, payment_done, resend_pix]
      experiences: [book_experience]
      store: [find_product, track_order]
      registration: [register]

policies:
  - name: MemoizationPolicy
  - name: RulePolicy
  - {name: UnexpecTEDIntentPolicy, max_history: 5, epochs: 100}
  - {name: TEDPolicy, max_history: 5, epochs: 100, constrain_similarities: true}
