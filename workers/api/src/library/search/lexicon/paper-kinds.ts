// What papers are, in the words that people have for them. Before the colon stand those words, German and then English;
// after it, the cues by which a paper shows that it is of this kind. A cue is found within words too, unless `_` marks
// the edge of one. A paper needs one cue in its title or issuer, or two in its text.
export const PAPER_KINDS = `
Steuerbescheid Einkommensteuerbescheid Einkommensteuer Steuer Finanzamt | income tax assessment: einkommensteuerbescheid, über einkommensteuer, zu versteuerndes einkommen, zu versteuernden einkommen, gesamtbetrag der einkünfte, summe der einkünfte, splittingtarif, grundtarif
Grundsteuer Grundsteuerbescheid | property tax: grundsteuerbescheid, grundbesitzabgaben, grundsteuer b_, grundsteuermessbetrag, grundsteuerwert
Kfz-Steuer Autosteuer Kraftfahrzeugsteuer Zoll | road tax: kraftfahrzeugsteuer, hauptzollamt, kraftstg
Grunderwerbsteuer | property transfer tax: grunderwerbsteuerbescheid, grestg, unbedenklichkeitsbescheinigung
Steuerberater Steuerbüro | tax adviser accountant: steuerberat, stbvv, lohnsteuerhilfe, buchführung, einnahmenüberschuss
Spendenquittung Spendenbescheinigung Spende | donation receipt: geldzuwendung, zuwendungsbestätigung, zuwendenden, tag der zuwendung, spendenbescheinigung
Lohnsteuerbescheinigung Jahresbescheinigung: lohnsteuerbescheinigung
Lohnzettel Lohnabrechnung Gehalt Lohn Verdienst Arbeitgeber | payslip salary: gehaltsabrechnung, entgeltabrechnung, lohnabrechnung, verdienstabrechnung, bezügemitteilung, gesamtbrutto, steuerbrutto, nettoverdienst
Arbeitsvertrag Arbeitgeber Job | employment contract: arbeitsvertrag, arbeitsverhältnis, wöchentliche arbeitszeit, probezeit
Mietvertrag Miete Wohnung Vermieter | lease tenancy: wohnraummietvertrag, wohnraum mietvertrag, mietvertrag über wohnraum, schönheitsreparaturen, mieträume, nettokaltmiete, dauernutzungsvertrag
Mieterhöhung Miete Wohnung Vermieter: mieterhöhung, vergleichsmiete, mietspiegel, kappungsgrenze, _558_, indexmiete
Nebenkostenabrechnung Nebenkosten Betriebskostenabrechnung Wohnung Vermieter Hausverwaltung | service charges: betriebskostenabrechnung, heizkostenabrechnung, nebenkostenabrechnung, verteilerschlüssel, umlageschlüssel, allgemeinstrom, hauswart
Hausgeld Eigentümergemeinschaft WEG Eigentumswohnung Hausverwaltung | owners association: hausgeld, eigentümerversammlung, eigentümergemeinschaft, sonderumlage, erhaltungsrücklage, miteigentumsanteil
Strom Stromrechnung Stromanbieter | electricity: stromrechnung, stromabrechnung, strompreis, stromsteuer, stromliefer, stromkennzeichnung, stromvertrag, ökostrom, rechnung strom, stromtarif, marktlokation
Gas Gasrechnung Gasanbieter | gas bill: gasrechnung, gasabrechnung, erdgas, gaspreis, gasliefer, zustandszahl, gaszähler, rechnung gas
Wasser Wasserrechnung Abwasser | water bill: wasserversorgung, trinkwasser, schmutzwasser, wasserzähler, abwassergebühr, abwasserzweckverband
Heizöl Öl | heating oil: heizöl, brennstoffhandel
Solaranlage Photovoltaik PV Einspeisung | solar: photovoltaik, einspeisevergütung, _kwp_, wechselrichter, eingespeist, balkonkraftwerk
Müll Müllabfuhr Müllgebühren | waste: abfallgebühr, abfallwirtschaft, restmüll, biotonne, restabfall
Internet Internetvertrag Internetanbieter Telefon Festnetz | broadband: glasfaser, _dsl_, _vdsl, mbit, router, kabelanschluss, telekommunikation, internetanschluss
Handy Handyvertrag Handyrechnung Mobilfunk | mobile phone: mobilfunk, sim karte, datenvolumen, allnet, _esim_, roaming
GEZ Rundfunkbeitrag Rundfunkgebühr | TV licence: rundfunkbeitr, beitragsservice
Autoversicherung Kfz-Versicherung Auto | car insurance: kfz versicherung, kraftfahrtversicherung, kfz haftpflicht, teilkasko, vollkasko, schadenfreiheitsklasse, sf klasse, typklasse, regionalklasse
Haftpflicht Privathaftpflicht Haftpflichtversicherung | liability insurance: privathaftpflicht, privat haftpflicht, deliktunfähig, forderungsausfall
Berufshaftpflicht Betriebshaftpflicht | professional liability insurance: berufshaftpflicht, betriebshaftpflicht, vermögensschadenhaftpflicht, vermögensschaden haftpflicht, tätigkeitsschäden
Tierhaftpflicht Tierversicherung | pet insurance: halterhaftpflicht, halter haftpflicht, tierversicherung
Hausratversicherung Hausrat | contents insurance: hausratversicherung, einbruchdiebstahl, fahrraddiebstahl, unterversicherungsverzicht, _vhb_
Gebäudeversicherung Wohngebäudeversicherung Hausversicherung Haus | buildings insurance: gebäudeversicherung, gleitender neuwert, gleitenden neuwert, _1914_, _vgb_, elementarschäden
Lebensversicherung Altersvorsorge | life insurance: lebensversicherung, rückkaufswert, ablaufleistung, todesfallleistung, standmitteilung
Rechtsschutz Rechtsschutzversicherung | legal insurance: rechtsschutzversicherung, verkehrsrechtsschutz, deckungszusage
Krankenkasse Krankenversicherung Kasse | health insurance: krankenkasse, _bkk_, _aok_, _ikk_, ersatzkasse, zusatzbeitrag, kranken und pflegeversicherung, versichertennummer
PKV Krankenversicherung Privatversicherung | private health insurance: krankenversicherung, krankenzusatz, pflegepflichtversicherung, alterungsrückstellung, krankentagegeld, leistungsabrechnung
Pflegekasse Pflegegrad Pflege | care: pflegekasse, pflegegrad, pflegegeld, medizinischer dienst
Pflegeheim Heim Heimrechnung | care home: seniorenh, pflegeheim, vollstationär, investitionskosten, unterkunft und verpflegung, heimentgelt
Pflegedienst | home care: pflegedienst, ambulante pflege, pflegesachleistung, leistungskomplex
Rente Rentenbescheid Rentenversicherung | pension: rentenversicherung, renteninformation, rentenanpassung, entgeltpunkte, regelaltersrente, versorgungswerk, anwartschaft
Arbeitsamt Arbeitslosengeld Arbeitsagentur | unemployment benefit: agentur für arbeit, arbeitslosengeld, jobcenter, bemessungsentgelt
Kindergeld Kindergeldstelle Familienkasse | child benefit: familienkasse, kindergeldnummer, über kindergeld
BAföG | student grant: ausbildungsförderung, bafög, _afbg_, aufstiegsfortbildung
Uni Studium Hochschule Semesterbeitrag | university: hochschule, universität, matrikel, semesterbeitrag, rückmeldung zum
Ausländerbehörde Aufenthaltstitel Visum | immigration residence permit: aufenthaltserlaubnis, aufenthaltstitel, aufenthg, für einwanderung, fiktionsbescheinigung
Kita Kindergarten | nursery daycare: _kita_, kindergarten, kindertages, kinderhaus, krippe, elternbeitr, eingewöhnung, betreuungsvertrag
Schule Elternbrief | school: schule_, gymnasium, schüler, klassenleit, elternabend, schulleit
Klassenfahrt Schulfahrt Klassenreise | school trip: klassenfahrt, klassenkasse, studienfahrt, schullandheim, skilager, skireise, wintersportwoche, jugendherberge, taschengeld
Musikschule Musikunterricht | music lessons: musikschule, unterrichtsvertrag, einzelunterricht, instrumentalunterricht
Fahrschule Führerschein | driving school: fahrschule, fahrstunde, übungsfahrt, überlandfahrt
Blitzer geblitzt Bußgeld Strafzettel | speeding fine: höchstgeschwindigkeit, toleranzabzug, festgestellte geschwindigkeit, km h_, geschwindigkeitsmess
Knöllchen Strafzettel Bußgeld Strafe | parking ticket fine: bußgeldbescheid, verwarnungsgeld, ordnungswidrigkeit, _owig_, _stvo_, parkverstoß, parkscheibe, parkraum
Werkstatt Autowerkstatt Auto Autoreparatur | garage car repair: autohaus, kfz technik, kfz werkstatt, karosserie, ölwechsel, motoröl, bremsscheibe, bremsbel, zahnriemen, km stand, radschrauben
TÜV Hauptuntersuchung | roadworthiness test: hauptuntersuchung, prüfplakette, nächste hu_, _stvzo_
Leasing Auto | car lease: leasingvertrag, leasingrate, leasingnehmer, mehrkilometer
Kredit Darlehen | loan: darlehensvertrag, kreditvertrag, sollzins, nettodarlehen, darlehensnehmer, ihr darlehen, sondertilgung, restschuld
Hauskredit Baufinanzierung Hypothek Haus | mortgage: grundschuld, zinsbindung, immobiliar, baufinanzierung, anschlussfinanzierung
Bausparvertrag Bausparer: bauspar
Tagesgeld Sparkonto | savings account: tagesgeld, sparkonto, festgeld, freistellungsauftrag, habenzins
Kreditkarte Kreditkartenabrechnung | credit card: kreditkartenabrechnung, verfügungsrahmen, auslandseinsatz
Inkasso | debt collector: inkasso, forderungsmanagement, forderungsdienst, hauptforderung, _rdg_
Gericht | court: amtsgericht_, landgericht, justizkasse, gerichtskasse, mahnbescheid, antragsgegner, rechtsstreit
Anwalt Kanzlei | lawyer: rechtsanw, kanzlei, _rvg_, gegenseite
Notar | notary: _notar, gnotkg, beurkundung
Polizei Anzeige | police: polizei, strafanzeige, staatsanwaltschaft, ermittlungsverfahren
Zahnarzt Zahnarztrechnung Zahn | dentist: zahnarzt, zahnärzt, med dent, _goz_, zahnreinigung, heil und kostenplan, zahnersatz
Kieferorthopäde Zahnspange Spange | orthodontist braces: kieferorthop, zahnspange, multiband, bracket, _kfo_
Arzt Arztrechnung | doctor: dr med_, _goä_, fachärzt, facharzt, privatärztlich, diagnose, versichertenkarte, gesundheitskarte, arztpraxis
Krankenhaus Klinik | hospital: klinik, krankenhaus, stationäre, entlassungsbrief
Tierarzt | vet: tierarzt, tierärzt, tierpraxis, tierklinik, _got_
Physio Physiotherapie Krankengymnastik: physiotherap, krankengymnastik, manuelle therapie
Optiker Brille | optician glasses: _optik_, optiker, gleitsicht, einstärken, brillengl
Fitnessstudio Fitness Studio | gym: fitness, trainingsfläche, geräteeinweisung, gerätetraining, _studio_, betreuungspauschale, startpaket
Verein Vereinsbeitrag | club: jahreshauptversammlung, mitgliederversammlung, mitgliedsbeitr, kassenwart, arbeitsstunden, kassierer
Sportverein Sport Verein | sports club: _tsv_, _sv_, _tus_, _vfl_, _fc_, sportverein, turnverein, spartenbeitrag, abteilungsbeitrag
Garten Kleingarten Schrebergarten Gartenverein | allotment: kleingart, kleingärt, _kgv_, gartenfreund, parzelle, laube
Abo Abonnement | subscription: abonnement, _abo_, subscription, renews, billing period, plan renews, your plan
Hosting Webspace Homepage | web hosting: hosting, webspace, domain, postfächer
Urlaub Reise | holiday trip booking: reisebestätigung, reisepreis, reisen_, anreise, abreise, check in, check out, arrival, departure, holiday, reiserücktritt
Ferienhaus Ferienwohnung | holiday home: ferienhaus, ferienwohnung, cottage, endreinigung, final cleaning, chalet
Campingplatz Camping Stellplatz | campsite: campingp, camping, campsite, _pitch_, dauerstellplatz
Wohnmobil Camper Womo | motorhome: wohnmobil, reisemobil, campingfahrzeug
Motorrad | motorbike: motorrad, kraftrad, zweirad
Boot | boat: yacht, bootswerft, liegeplatz, winterlager, segelboot
Umzug Umzugsfirma | move movers: umzüge, umzugsgut, möbelpacker, umzugskarton, möbelwagen, halteverbotszone
Handwerker Handwerkerrechnung | tradesman: meisterbetrieb, monteur, gesellenstunde, facharbeiter, handwerkerleistung, arbeitskosten, lohnanteil, _35a_, _35 a_
Klempner Installateur Sanitär Heizungsbauer | plumber: sanitär, haustechnik, heizungsbau, armatur, siphon, eckventil, waschtisch
Elektriker | electrician: elektroinstallation, elektrotechnik, elektromeister, unterverteilung, steckdose, fi schutz, _nym_
Dachdecker Dach | roofer: dachdecker, bedachung, dachrinne, dachziegel, dachfläche
Maler | painter decorator: malerbetrieb, malermeister, malerarbeiten, anstrich, dispersionsfarbe, raufaser
Tischler Schreiner | carpenter: tischlerei, schreinerei, tischlermeister, schreinermeister
Bodenleger Fußboden Boden Parkett | flooring: fußboden, parkett, sockelleiste, bodenbelag, estrich
Schornsteinfeger Kaminkehrer | chimney sweep: schornsteinfeger, kaminkehrer, feuerstätte, abgaswege, _küo_, kehrbezirk
Friedhof Grab | cemetery grave: friedhof, grabstätte, grabpflege, ruhefrist
Winzer Wein | wine: weingut, riesling, burgunder, weinkontor
Tanken Tankstelle Benzin Sprit | fuel: tankstelle, zapfsäule, super e10, _säule_
Restaurant Essen Bewirtung | restaurant meal: restaurant, trattoria, gaststätte, gasthaus, bewirtung, trinkgeld
Berufsgenossenschaft BG: berufsgenossenschaft, gefahrklasse
KSK Künstlersozialkasse: künstlersozialkasse, _ksvg_
Bahn Fahrkarte Ticket | train ticket: deutschlandticket, deutschland ticket, fahrkarte, fahrausweis, beförderungsentgelt, bahncard
`;
