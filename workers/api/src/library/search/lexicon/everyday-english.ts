// English words for what German papers say. The notation is explained in thesaurus.ts.
export const ENGLISH = `
steuernachzahlung | backtax
vorauszahlung | prepayment advance
steuerberater | accountant
grunderwerbsteuer | transfertax
kraftfahrzeugsteuer | roadtax cartax vehicletax
hauptuntersuchung | roadworthiness > hu
inspektion prüfung kontrolle wartung | inspection check
rauchwarnmelder | smokealarm smokedetector
aufenthaltserlaubnis aufenthaltstitel | residence residencepermit
visum | visa
notar | notary
makler | estateagent broker
provision courtage | commission
mitgliedschaft | membership
jahresbeitrag | annualfee
beruflich berufs | professional
privat | private personal
gebäude | building
wohngebäudeversicherung | homeinsurance
gesundheit kranken | health
pflege | care nursing
zahlung | payment
gutschrift | creditnote
skonto | earlypayment > discount
mahnung | dunning
inkasso | collector collection
bußgeld verwarnung | ticket > fine
kündigung kündigen | notice
widerruf widerrufen | revoke withdrawal
einspruch widerspruch | object contest challenge dispute
gewährleistung | warranty
anschluss | connection
grundmiete kaltmiete | basicrent coldrent baserent
nebenkostenabrechnung | utilitybill
heizkosten | heatingcosts
wohnfläche | floorspace
eigentümerversammlung | ownersmeeting
sonderumlage umlage | levy
dachdecker | roofer
maler | painter decorator
tischler schreiner | carpenter joiner
schornsteinfeger | chimney sweep
gärtner | gardener
umzugsfirma umzüge | movers removals
werkstatt | workshop mechanic
reifen | tyres
zahnriemen | timingbelt
hausarzt | familydoctor
hautarzt | dermatologist
augenarzt | eyedoctor ophthalmologist
kinderarzt | paediatrician pediatrician
physiotherapie | physiotherapy
zahnreinigung | hygienist
klassenfahrt | schooltrip classtrip
elternabend | parentsevening
semester | term
fahrschule | drivingschool
fahrstunde | drivinglesson
musik | music
sport | sports
verlag | publisher
buch | book
übersetzung | translation
druckerei druck | printing print
foto bild | photo picture
campingplatz | campsite
ferienpark | holidaypark
anzahlung | downpayment
rest restbetrag restzahlung | remainder rest
lohnsteuer | wagetax
weihnachtsgeld | christmasbonus
weihnachten | christmas
urlaubsgeld | holidaypay
arbeitslosengeld | unemployment
leistung | benefit
zuschuss | allowance
rentenversicherung | statepension
sparen sparkonto | saving
geldautomat | cashpoint
friedhof | cemetery
grab | grave
kirche | church
polizei | police
sturm | storm
hagel | hail
glas | glass
schwimmen | swimming
skifahren ski | skiing
ersatzteil material | parts material
stück | piece
person | person people
gesamt | overall
zweite | second
erste | first
alt | old
mai | may
`;
