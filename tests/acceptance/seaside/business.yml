# Uma pousada de praia inventada, com serviços que só a tabela de knowledge/ tem.
business: {name: Pousada Brisa de Paraty, assistant: Clara}
skills: {suites: true, knowledge: true}
wording: {room: quarto, rooms: quartos}
suites:
  - name: Standard
    aliases: [simples, econômico]
    units: 5
    nightly: {price: "240,00", check_in: "14:00", check_out: "12:00"}
    guests: {included: 2, max: 3, extra_adult: "80,00", extra_child: "40,00"}
    description: Quarto térreo com cama de casal e uma de solteiro.
    amenities: [ar-condicionado, TV, frigobar]
  - name: Vista Mar
    aliases: [varanda]
    units: 3
    nightly: {price: "340,00", check_in: "14:00", check_out: "12:00"}
    guests: {included: 2, max: 3, extra_adult: "90,00", extra_child: "50,00"}
    description: No andar de cima, com cama queen e varanda de frente para o mar.
    amenities: [ar-condicionado, TV, frigobar, varanda, rede]
  - name: Família
    units: 2
    nightly: {price: "450,00", check_in: "14:00", check_out: "12:00"}
    guests: {included: 4, max: 6, extra_adult: "80,00", extra_child: "40,00"}
    description: Dois ambientes, com uma cama de casal e dois beliches.
    amenities: [ar-condicionado, TV, frigobar, micro-ondas]
  - name: Bangalô
    aliases: [hidro, banheira]
    units: 1
    nightly: {price: "520,00", check_in: "14:00", check_out: "12:00"}
    guests: {included: 2, max: 2}
    description: Bangalô reservado no jardim, com cama king e hidromassagem.
    amenities: [ar-condicionado, TV, frigobar, hidromassagem]
rates:
  - name: Pacote de Páscoa
    aliases: [páscoa, semana santa]
    dates: 25/03/2027-28/03/2027
    package: true
    prices: {Standard: "1.200,00", Vista Mar: "1.600,00", Família: "2.100,00", Bangalô: "2.400,00"}
  - name: Feriado
    days: [feriado, véspera de feriado]
    prices: {Standard: "360,00", Vista Mar: "480,00", Família: "620,00", Bangalô: "720,00"}
  - name: Fim de semana
    days: [sex, sáb]
    min_nights: 2
    prices: {Standard: "300,00", Vista Mar: "420,00", Família: "540,00", Bangalô: "640,00"}
extras:
  - {name: Taxa de pet, aliases: [cachorro, gato, pet], price: "50,00", per: night}
  - {name: Decoração romântica, aliases: [decoração, pétalas], price: "150,00"}
  - {name: Passeio de escuna, aliases: [escuna], price: "110,00", per: guest}
booking:
  deposit_percent: 30
  ask_name: true
  changes: {until_hours: 168, refund_percent: 100, refund: staff}
  children: {free_until: 5, child_until: 11}
handoff: {team: recepção, hours: {seg-dom: "07:00-22:00"}}
