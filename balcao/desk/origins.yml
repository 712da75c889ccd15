# Where each value comes from. A key is a pattern, and the first that matches counts.
# A skill's desk.yml adds to the three mappings, and to the labels of templates/parts/labels.html.

slots: {}  # [label, source], or nothing for a skill's own bookkeeping

amount: valor
amounts:  # by a slot that the action changed, or else by the action
  article: article
  action_repeat: earlier

pix_code: [código Pix, copia e cola, Banco Inter]

services: {}  # by the base address, real or in the sandbox
