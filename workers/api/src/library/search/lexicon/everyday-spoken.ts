// Words as people say them, with those that papers print instead. The notation is explained in thesaurus.ts.
export const SPOKEN = `
steuernachzahlung nachzahlen nachzahlung > abschlusszahlung
zurückgekriegt zurückbekommen wiedergekriegt > erstattung erstattet guthaben
vorauszahlen vorauszahlung
sondertilgen sondertilgung > sonderzahlung
zuzahlen zuzahlung zugezahlt
anzahlen anzahlung angezahlt
einbehalten einbehalt zurückbehalten abgezogen abzug abziehen | deduct withhold withheld > kürzung gekürzt absetzung
dazuverdienen hinzuverdienst nebenverdienst nebeneinkommen > freibetrag
bemängeln mangel mängel beanstanden | defect > befund
gestrichen abgelehnt > anerkannt berücksichtigt
schenken geschenk schenkung | gift
spenden gespendet spende zuwendung | donate
einspeisen eingespeist einspeisung
zusagen zusage > bestätigen annehmen zurücksenden
bestätigen bestätigung | confirm confirmation > zusage
zustimmen zustimmung | agree consent
anmelden anmeldung anmeldeschluss | signup enrol > rückmeldung
übernehmen übernahme > kaufoption erstattung ankauf
nehmen genommen berechnen berechnet | charge charged
bieten anbieten angebot | offer
mama mutti mami mutter | mum mom mother
papa vati papi vater | dad father
oma großmutter | grandma
opa großvater | grandpa
zwillinge kinder | twins
ex > geschieden unterhalt
holland niederlande holländer niederländisch | netherlands dutch > nl
dänemark dänen däne dänisch | denmark danish danes > dk aps
england großbritannien engländer britisch | britain british uk > kingdom gbp
schottland schotten | scotland scottish > edinburgh glasgow
irland iren | ireland irish > eire
frankreich franzosen | france french
italien italiener | italy italian > italia
spanien spanier | spain spanish > espana
österreich österreicher | austria > tirol
schweiz schweizer | switzerland swiss > chf
schweden | sweden swedish
norwegen | norway norwegian
polen | poland polish
kroatien | croatia
slowenien | slovenia
belgien | belgium
griechenland | greece
usa amerika amerikaner | america > usd
kopenhagen | copenhagen > kobenhavn
fitti fitnessstudio
doc arzt
essensgeld verpflegungspauschale verpflegungsgeld > mittagessen verpflegung
hufschmied > hufe
puk
müllabfuhr müll abfallentsorgung
einzahlen > beiträge
fußball > sport
kindergeld > familienkasse
glasfaser | fibre fiber
kamera > foto objektiv
essenkehrer schornsteinfeger
feuermelder rauchwarnmelder
bäckerei bäcker backstube | bakery
warm > gesamtmiete
weihnachtsgeld > weihnachtsgratifikation jahresprämie
giro girokonto
agentur | agency
turnschuhe sneaker
reparatur reperatur
allergisch allergie
tag kalendertag
krankengeld | sickpay
bringen gebracht liefern geliefert lieferung
abgesichert versichert
hinflug abflug | outbound > flug
einkommensteuer est
finanzamt > finanzkasse landeshauptkasse est
steuernachzahlung > est einkommensteuer
eigentümergemeinschaft > weg hausgeld
erwerbsminderung erwerbsgemindert berufsunfähig
womo wohnmobil camper reisemobil | motorhome campervan > campingfahrzeug
wohnwagen caravan
mopped moped motorrad kraftrad | motorbike motorcycle > roller
transporter lieferwagen kastenwagen | van > fahrzeug nutzfahrzeug
ebike pedelec elektrofahrrad
fahrräder fahrrad räder
boot segelboot yacht | boat
schiff | ship > kreuzfahrt
kreuzfahrt flusskreuzfahrt flussreise | cruise > schiff
kabine | cabin
stellplatz standplatz platznummer | pitch > parzelle
schrebergarten kleingarten | allotment > parzelle
wasseruhr wasserzähler wasserstand
stromzähler zähler
kubik kubikmeter cbm
liter ltr | litre
quadratmeter qm | squaremetres squaremeters
wohnungsgröße wohnfläche
zinsbindung sollzinsbindung zinsfestschreibung > gebunden fest
effektivzins jahreszins > effektiv
restschuld restdarlehen restkapital > darlehensstand
monatsrate rate annuität
sparerfreibetrag sparerpauschbetrag freistellungsauftrag
sparkonto sparbuch > tagesgeld spareinlage
girokonto > kontokorrent
kontostand endsaldo > saldo stand
bargeld geldautomat barabhebung bargeldauszahlung abgehoben | atm > auszahlung
baumarkt > baustoffe gartenmarkt
supermarkt | supermarket > lebensmittel
honorar vergütung | fee
tagessatz > tag
stundenlohn stundensatz > stunde
umsatz einnahmen erlös | revenue turnover
gewinn > einkünfte überschuss
kunde auftraggeber | client customer
urlaubstage resturlaub > rest urlaub
gleitzeit gleitzeitkonto zeitkonto arbeitszeitkonto > überstunden
notdienst bereitschaft rufbereitschaft
witwenrente witwerrente hinterbliebenenrente
pension ruhegehalt versorgungsbezüge
lohnanteil arbeitslohn arbeitskosten > handwerkerleistung haushaltsnah
arbeitszimmer > büro
kindesunterhalt unterhalt | maintenance
arbeitsamt > arbeit
herzarzt kardiologe kardiologie | cardiologist
orthopäde orthopädie
urologe urologie
radiologe radiologie mrt röntgen
betriebsarzt arbeitsmedizin betriebsärztlich > vorsorge
muttermal hautkrebs hautscreening > hautarzt
krankengymnast physiotherapeut
kieferorthopäde kieferorthopädie | orthodontist > kfo
krone zahnkrone | crown
brücke zahnbrücke
gehwagen rollator | walker
notrufknopf hausnotruf > handsender funkfinger
hebamme | midwife
labor | lab laboratory
blutgruppe
chipnummer transponder transpondernummer chip | microchip
matrikelnummer matrikelnr matrikel
rahmennummer rahmennr
zählernummer zählernr | meternumber > zähler
schadennummer schadensnummer schadennr | claimnumber
mitgliedsnummer mitgliedsnr | membershipnumber
steuernummer stnr
notfallnummer notruf notdienst notfall
vergleich einigung | settlement
gerichtstermin verhandlung güteverhandlung | hearing > ladung
grundbuch | landregistry > eintragung
eigentümergemeinschaft wohnungseigentümer
genossenschaft baugenossenschaft wohnungsgenossenschaft
standesamt > eheschließung trauung
hochzeit trauung
kleid brautkleid | dress
ring trauring ehering
fotograf fotografie | photographer
skilager skifahrt skireise skiwoche skilandheim skikurs | skitrip > wintersport
ausflug wandertag exkursion | outing
elternabend elternversammlung
sommerferien > schließzeit sommer
fußball | football soccer
rudern ruderverein | rowing
chor chorgemeinschaft | choir
flöte blockflöte querflöte | flute
cello violoncello
gitarre | guitar
pferd pony | horse
hecke | hedge
zaun | fence
balkon | balcony
schrank | wardrobe cupboard
bett | bed
matratze | mattress
küche einbauküche | kitchen
tisch | table desk
monitor bildschirm display | screen
objektiv | lens
mikro mikrofon | microphone
equipment ausrüstung technik | gear > geräte
speicher speicherplatz | storage
webspace hosting webhosting
techniker monteur | technician engineer
handyvertrag mobilfunkvertrag
autoversicherung kraftfahrtversicherung
vollkasko | comprehensive
kasko > vollkasko teilkasko
holz | timber wood
heu | hay
wein | wine
kaffee | coffee
getränke | drinks
wäscherei textilpflege | laundry
gemeinde stadt rathaus | council > stadtverwaltung stadtkasse
zettel formular vordruck formblatt fragebogen | form > bogen
sachen unterlagen
retoure rücksendung zurückgeschickt > gutschrift
mahnung erinnerung
aufschlag mehrpreis
neujahr > januar
hundesteuer
gewerbesteuer | tradetax
erbschaftsteuer erbschaftssteuer | inheritancetax
kinderzuschlag
testament | will
schufa > bonität
zahnzusatzversicherung zahnzusatz
unfallversicherung
reiseversicherung reiserücktrittsversicherung
riester riesterrente
masterarbeit bachelorarbeit abschlussarbeit | thesis
energieausweis energieeffizienzklasse
`;
