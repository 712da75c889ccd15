"""The store's switch. Its products and orders come from Nuvemshop, so it has no section in business.yml."""

from balcao.skills.config import SkillConfig

CONFIG = SkillConfig(
    switch="true para mostrar produtos e pedidos da Nuvemshop, ou false",
    summary="mostra produtos e pedidos da Nuvemshop",
    sells=True,
    in_portuguese="loja",
    env_prefixes=["NUVEMSHOP"],
    demo_examples=lambda _: ["vocês vendem bandana?", "como está o pedido 1042? ana@caixademo.com.br"],
    demo_note="A loja é simulada. Os seus produtos e pedidos aparecem com `balcao run`.",
)
