# Invented guides, experiences and customers.
guides:
  - {id: 11, name: Maria, city: Rio de Janeiro, rating: 4.9, languages: [PT, EN], price: null,
     bio: Historiadora e moradora de Santa Teresa., photo: "https://fotos.ifriend.example/11.jpg"}
  - {id: 24, name: João, city: São Paulo, rating: 4.8, languages: [PT, EN], price: null,
     bio: Montanhista há doze anos., photo: "https://fotos.ifriend.example/24.jpg"}
  - {id: 25, name: Ana, city: Rio de Janeiro, rating: 5.0, languages: [PT, ES, EN], price: null,
     bio: Bióloga que conhece cada ave da Mata Atlântica., photo: "https://fotos.ifriend.example/25.jpg"}
  - {id: 26, name: Pedro, city: Belo Horizonte, rating: 4.5, languages: [PT], price: null,
     bio: Fotógrafo de natureza., photo: null}

experiences:
  - {id: 174, title: Santa Teresa a pé, city: Rio de Janeiro, exclusive: true, shelfExperience: false,
     guides: [11], price: "150.00", durationMinutes: 180,
     description: Caminhada pelas ladeiras e ateliês do bairro.}
  - id: 900
    title: Trilha da Pedra Bonita
    city: Rio de Janeiro
    description: Caminhada leve pela mata até o mirante.
    durationMinutes: 240
    exclusive: true
    shelfExperience: false
    guides: [24, 25, 26]
    variations:
      - {id: 13, name: Com transporte, agePolicies: [{id: 34, name: Adulto, minAge: 12, price: "220.00"},
                                                     {id: 35, name: Criança, maxAge: 11, price: "110.00"}]}
      - {id: 14, name: Ponto de encontro, agePolicies: [{id: 36, name: Adulto, minAge: 12, price: "160.00"},
                                                        {id: 37, name: Criança, maxAge: 11, price: "80.00"}]}
  - id: 1929
    title: Escuna em Paraty
    city: Paraty
    description: De barco pelas ilhas e praias da baía, com paradas para banho.
    durationMinutes: 300
    exclusive: false
    shelfExperience: false
    guides: []
    variations:
      - {id: 51, name: Com almoço, agePolicies: [{id: 61, name: Adulto, minAge: 12, price: "190.00"},
                                                 {id: 62, name: Criança, maxAge: 11, price: "95.00"}]}
      - {id: 52, name: Sem almoço, agePolicies: [{id: 63, name: Adulto, minAge: 12, price: "130.00"},
                                                 {id: 64, name: Criança, maxAge: 11, price: "65.00"}]}
  - {id: 310, title: Museu do Amanhã, city: Rio de Janeiro, exclusive: true, shelfExperience: true,
     guides: [11, 25], price: "70.00", durationMinutes: 120, description: Entrada para as exposições de ciência.}
  - {id: 455, title: Voo de asa-delta, city: Rio de Janeiro, exclusive: true, shelfExperience: false,
     guides: [], price: "700.00", durationMinutes: 90, description: Para voar com instrutor e pousar na areia.}

# The first address contains the second, so a client that takes the first row books for the wrong person.
users:
  - {id: 5, name: Júlia Prado Vilela, email: julia.prado@caixademo.com.br, phone: "+5521955550105", birthday: "1975-01-30"}
  - {id: 7, name: Lia Prado Monteiro, email: lia.prado@caixademo.com.br, phone: "+5541955550107", birthday: "1990-04-02"}
