# How customers begin a statement about themselves. `*` stands for a few words, and `a|b` for either word.
# A newer statement replaces an older one of the same subject.
Atendimento:
  - prefiro ser|q|que atendido|atendida|contatado|contatada|chamado|chamada|avisado|avisada *
  - prefiro atendimento|contato|ligação|ligações *
  - prefiro que|q me *
  - gosto de ser atendido|atendida *
  - só posso falar|atender|responder *
  - só consigo falar|atender|responder *
  - meu melhor horário é *
  - o melhor horário pra|para falar comigo é *
Mensagens:
  - prefiro mensagem|mensagens|texto|áudio|áudios|email|e-mail|whatsapp|zap|telefone
  - prefiro falar|conversar|receber por|pelo *
  - não gosto de áudio|áudios|ligação|ligações
Computador:
  - uso|utilizo linux|ubuntu|debian|fedora|windows|mac|macos|macbook|chromebook
  - uso|utilizo o|um linux|ubuntu|debian|fedora|windows|mac|macos|macbook|chromebook
  - sou usuário|usuária de|do linux|ubuntu|debian|fedora|windows|mac|macos
  - meu computador|notebook|pc|sistema é|roda *
Celular:
  - uso|utilizo|tenho android|iphone|ios
  - uso|utilizo|tenho o|um android|iphone
  - meu celular é *
Navegador:
  - uso|utilizo chrome|firefox|safari|edge
  - uso|utilizo o chrome|firefox|safari|edge
Trabalho:
  - trabalho com|como *
  - minha profissão é *
Animal:
  - tenho um|uma|dois|duas|três cachorro|cachorra|cachorros|cachorras|cão|cães|gato|gata|gatos|gatas
Alimentação:
  - sou vegetariano|vegetariana|vegano|vegana
