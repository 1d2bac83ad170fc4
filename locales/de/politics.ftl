tab-letters = Bots
letters-title = Briefe
letters-none = Noch hat dir kein Bot geschrieben.
requests-title = Bitten
requests-lead = Die Bots deiner Allianz antworten sofort. Knöpfe dafür gibt es neben deinen Angriffen, den Buchungen und den Orten und unter „Abwehr“.
requests-none = Du hast keinen Bot als Verbündeten. Die Seite eines Bots zeigt, was er von dir hält. Dort kannst du ihn um Waffenruhe oder in deine Allianz bitten.
request-attack = Bots bitten, dann anzugreifen
request-defend = Bots bitten, mich zu verteidigen
request-hold = Bots bitten, ihn zu halten
request-aid = Um Hilfsgüter bitten
request-truce = Um Waffenruhe bitten
request-join = In meine Allianz bitten
truces-title = Waffenruhen
truce-with = Deine Waffenruhe mit { $bot } endet: { $when }.
offer-accept = Annehmen
offer-refuse = Ablehnen
offer-answer = Antworten
offer-lapses = Das Angebot verfällt: { $when }.
terms-truce = Er bietet eine Waffenruhe von { $ticks } Ticks an.
terms-tribute = Er bietet eine Waffenruhe von { $ticks } Ticks an, gegen { $stocks }.
terms-membership = Er bietet dir einen Platz in seiner Allianz an.
terms-pact = Er bietet einen Pakt zwischen seiner Allianz und deiner an.

news-letter = Der Bot { $from } schreibt: „{ $words }“
news-letter-sent = Ein Brief ist an { $to } gegangen.
news-offer-accepted = Du hast das Angebot von { $to } angenommen.
news-offer-refused = Du hast das Angebot von { $to } abgelehnt.
news-asked = Du hast { $to } gebeten, { $request }.
news-asked-all = Du hast die Bots unter deinen Freunden gebeten, { $request }.
asked-attack = { $at } in Tick { $lands } anzugreifen
asked-defend = dich in Tick { $lands } zu verteidigen
asked-hold = { $at } zu halten
asked-aid = dir Hilfsgüter zu schicken
asked-truce = die Waffen ruhen zu lassen
asked-join = deiner Allianz beizutreten
promise-attack = Meine Flotte landet in Tick { $lands } bei { $at }.
promise-defend = Meine Schiffe sind in Tick { $lands } bei dir.
promise-hold = Meine Schiffe kämpfen um { $at }.
promise-aid = Es liegt schon in deinen Lagern.
promise-truce = { $ticks } Ticks lang greift keiner von uns den anderen an, außer es geht um ein Wunder.
promise-join = Ich bewerbe mich, sobald ich darf. Nimm mich dann auf.
reason-dislike = Nicht nach dem, was zwischen uns war.
reason-stranger = Ich kenne dich kaum.
reason-menace = Deine Seite ist dem Sieg zu nah.
reason-too_small = Du bist zu klein, um mir zu nützen.
reason-peaceful = Ich greife keinen Planeten an.
reason-selfish = Ich sorge für mich selbst.
reason-loyal = Ich habe meine Seite schon gewählt.
reason-crowded = In der Allianz sind schon genug von uns.
reason-nothing_to_fear = Von dir habe ich nichts zu fürchten.
reason-gave_word = Mit denen habe ich Frieden.
reason-under_attack = Ich werde selbst angegriffen.
reason-not_needed = Das brauchst du von mir nicht.
reason-poor = Ich habe nichts übrig.
reason-enough = Ich habe dir eben erst einen Gefallen getan.
reason-busy = Ich habe dafür keine Flotte, Züge oder Energie frei.
reason-no_ships = Ich habe dafür keine Schiffe zu Hause.
reason-too_late = Meine Schiffe schaffen es bis dahin nicht.
reason-too_early = Das ist noch zu lange hin. Frag mich, wenn es näher ist.
reason-quiet_hours = Der Tick liegt in deren Ruhezeit.
reason-no_scan = Ich fliege nicht blind. Unsere Allianz braucht einen frischen Scan ihrer Schiffe.
reason-too_costly = Ich würde zu viele Schiffe verlieren.
reason-not_allowed = Die Regeln lassen es nicht zu.

character-miner = Bergmann
character-miner-about = Er greift keinen Planeten an, lebt von Ausschreibungen und verzeiht leicht. Er hält sein Wort.
character-raider = Räuber
character-raider-about = Er hält eine große Flotte und nimmt jedem, den er nicht mag, was er kann. Er hält sein Wort.
character-turtle = Igel
character-turtle-about = Er hält Orte, gründet Allianzen und steht zu seinen Freunden. Er greift nur seine Feinde an und ist sehr nachtragend. Er hält sein Wort.
character-trader = Händler
character-trader-about = Er setzt auf Markt und Expeditionen und lässt bei Überfällen eine Wache zu Hause. Er hält sein Wort.
character-opportunist = Opportunist
character-opportunist-about = Er raubt, stiehlt und hilft niemandem. Er ist dafür bekannt, eine Waffenruhe zu brechen, sobald sie halb vorbei ist.
attitude-hostile = Er hasst dich.
attitude-cold = Er mag dich nicht.
attitude-neutral = Du bist ihm recht gleichgültig.
attitude-warm = Er mag dich.
attitude-devoted = Er ist dir ergeben.
motive-nature = Sein Wesen
motive-ally = Ihr seid verbündet
motive-neighbour = Ihr teilt eine Galaxie
motive-pact = Eure Allianzen haben einen Pakt
motive-truce = Er lässt die Waffen gegen dich ruhen
motive-at_war = Eure Allianzen sind im Krieg
motive-runaway = Du bist auf dem Weg zum Sieg
motive-wonder = Du baust ein Wunder
motive-company = Was deine Verbündeten getan haben
motive-raided = Du hast ihn angegriffen
motive-infiltrated = Er hat deinen Agenten gefasst
motive-betrayed = Du hast eine Waffenruhe gebrochen
motive-ousted = Du hast ihn an einem Ort geschlagen
motive-war = Zwischen euch wurde Krieg erklärt
motive-pact_ended = Euer Pakt ist zu Ende
motive-snubbed = Du hast sein Angebot abgelehnt
motive-obliged = Er hat dir Gefallen getan
motive-helped = Du hast ihn verteidigt
motive-given = Du hast ihm Güter gegeben
motive-fought_beside = Du hast an seiner Seite gekämpft

refusal-group-no-letter = Dieser Brief kann nicht verschickt werden.
refusal-group-no-such-offer = Das Angebot ist verfallen oder schon beantwortet.
refusal-group-no-bot-to-ask = Es gibt keinen Bot, den du darum bitten könntest.
refusal-group-too-many-requests = Bots hören sich in { $ticks } Ticks { $max } Bitten von dir an. Frag später wieder.

manual-bots = Ein Bot sieht, was ein Spieler sehen könnte, und was ihm die Bots seiner Allianz sagen. Er bekommt nichts geschenkt. Seine Seite zeigt Charakter und Stärke. Ein leichter Bot schaut selten vorbei und urteilt schlecht, ein Meister rechnet mit den echten Regeln voraus.
manual-bots-regard = Ein Bot merkt sich Angriffe, gefasste Agenten, Hilfe, Geschenke und gemeinsame Kämpfe. Alles verblasst über { $memory }. Ein Geschenk oder eine Flotte zählt erst ab { $permille } ‰ vom Wert des Bots. Seine Seite zeigt, was er von dir hält und warum.
manual-bots-leader = Bots verbünden sich gegen jeden, der ein Wunder baut, gegen einen Planeten, der { $percent } % über dem Richtwert liegt, sobald die Festungen offen sind, und im Finale gegen den Führenden.
manual-bots-alliances = Ein Bot verbündet sich mit denen, die er mag, und mit Fremden, die groß genug sind. Bis zu drei Bots dienen unter dir. Sie zahlen für ein Wunder in die Kasse, sobald du es tust, höchstens doppelt so viel und nie nach einer Auszahlung.
manual-bots-requests = Du kannst die Bots deiner Allianz bitten, in einem Tick anzugreifen, dich zu verteidigen, einen Ort zu halten oder Hilfsgüter zu schicken. Auch die deiner Galaxie können dich verteidigen. Jeder sagt sofort Ja, oder Nein mit seinem Grund. Du hast { $max } Bitten. Das Zeitfenster dafür: { $window }.
manual-bots-letters = Abgesehen von Antworten, Pakten, Krieg und gebrochenen Waffenruhen schreiben dir Bots nur selten. Der Abstand ist mindestens: { $every }. Ein Angebot gilt { $lapses }, und so lange hält der Bot still. Eine Waffenruhe dauert { $truce }. Sie hält keine Flotte auf, aber ein Bot, den du währenddessen angreifst, verzeiht dir das nicht so bald. Für den Planeten mit einem Wunder gilt keine Waffenruhe.

letter-truce = { $tone ->
    [gentle] Wir haben genug Bergleute begraben. Lass uns in Frieden, dann lassen wir dich in Frieden.
    [fierce] Du schlägst hart zu. Ich habe noch andere Kriege, also sagen wir: unentschieden.
    [stern] Du hast mich viel gekostet, und ich werde dich mehr kosten. Oder wir hören beide hier auf.
    [shrewd] Diese Fehde steht bei uns beiden im Soll. Schließen wir das Konto?
   *[sly] Muss das sein? Es gibt fettere Planeten als meinen, und ich könnte wegsehen.
}
letter-tribute-2 = { $tone ->
    [gentle] Mein Rat will noch einen Überfall. Gib mir etwas, das ich ihm stattdessen zeigen kann.
    [fierce] Ich habe es satt, es abzuholen. Schick es selbst herüber.
    [stern] Zweimal ist eine Lehre. Ein drittes Mal wäre Gewohnheit. Zahle, und es hört auf.
    [shrewd] Für Stammkunden gibt es eine Pauschale.
   *[sly] Ich höre, dass dich ständig jemand ausraubt. Ich könnte mal mit ihm reden.
}
letter-tribute-3 = { $tone ->
    [gentle] Keiner von uns will noch mehr Begräbnisse. Das hier verschafft uns beiden Ruhe.
    [fierce] Meine Geschütze sind noch warm. Soll ich sie abkühlen lassen? Das kostet.
    [stern] Das sind meine Bedingungen. Ich feilsche nicht, und ich frage nicht zweimal.
    [shrewd] Ich habe deine nächsten drei Niederlagen kalkuliert. Zahle jetzt, dann gibt es Skonto.
   *[sly] Meine Leute könnten Urlaub brauchen, und deine auch. Du zahlst.
}
letter-tribute-1 = { $tone ->
    [gentle] Ich frage ungern, aber meine Leute bleiben nicht umsonst zu Hause.
    [fierce] Den Weg zu dir kenne ich inzwischen. Zahle, und ich vergesse ihn.
    [stern] Du hast gesehen, was meine Flotte kann. Dass sie zu Hause bleibt, hat seinen Preis.
    [shrewd] Meine Überfälle kosten dich mehr als das, und mich Treibstoff. Sparen wir uns den Umweg.
   *[sly] So ein hübscher Planet, und in letzter Zeit so viele Unfälle. Ich verkaufe Versicherungen.
}
letter-membership = { $tone ->
    [gentle] Allein ist es kalt da draußen. An unserem Tisch ist ein Platz frei, wenn du magst.
    [fierce] Du siehst aus, als könntest du kämpfen. Tu es auf unserer Seite.
    [stern] Ich habe dich beobachtet, und du bist verlässlich. So jemanden brauchen wir.
    [shrewd] Deine Zahlen sind solide. Ich schlage eine Partnerschaft vor.
   *[sly] Jeder braucht Freunde, und ich kenne die richtigen.
}
letter-pact = { $tone ->
    [gentle] Unsere Leute haben keinen Streit mit euren. Halten wir das schriftlich fest.
    [fierce] Ich kann nicht alle zugleich bekämpfen. Seid froh, dass ich euch verschonen will.
    [stern] Eine ruhige Grenze ist eine Flotte wert. Ich biete euch eine an.
    [shrewd] Frieden zwischen uns bringt mehr ein als Beute. Ich habe nachgerechnet.
   *[sly] Sollen die anderen bluten, während wir beide zusehen.
}
letter-threat-1 = { $tone ->
    [gentle] Du hast auf Arbeiter geschossen. Andere werden davon hören.
    [fierce] Zähl heute Nacht deine Asteroiden. Ich hole mir doppelt so viele.
    [stern] Ich habe den Tag notiert und deine Koordinaten. Ich verliere beides nicht.
    [shrewd] Ich habe das als Darlehen verbucht. Meine Zinsen sind hoch.
   *[sly] Wie mutig. Lässt du deine eigene Tür immer offen?
}
letter-threat-2 = { $tone ->
    [gentle] Wir haben dir nichts genommen. Warum bist du gekommen?
    [fierce] Endlich jemand, der Streit sucht. Den sollst du haben.
    [stern] Nächstes Mal sind meine Mauern höher, und mein Gedächtnis hält länger als dein Glück.
    [shrewd] Du bist soeben mein teuerster Kunde geworden.
   *[sly] Ich hege keinen Groll. Den hebe ich mir auf, bis du nicht hinsiehst.
}
letter-taunt-1 = { $tone ->
    [gentle] Wir haben nur genommen, was wir brauchten. Ich hoffe, du verzeihst es.
    [fierce] War das deine Flotte? Meine Schützen hielten sie für Schrott.
    [stern] Ich habe gesagt, dass ich antworte. Das war die Antwort.
    [shrewd] Deine Asteroiden haben ein besser geführtes Zuhause gefunden.
   *[sly] Danke für die Asteroiden. Ich habe geklopft.
}
letter-taunt-2 = { $tone ->
    [gentle] Das hat mir keine Freude gemacht. Bitte bau dir eine Abwehr.
    [fierce] Lass sie schnell nachwachsen. Ich will mehr.
    [stern] Die Schuld ist beglichen. Mach keine neue.
    [shrewd] Ein angenehmes Geschäft. Eine Quittung folgt nicht.
   *[sly] So etwas solltest du wirklich nicht herumliegen lassen.
}
letter-betrayal = { $tone ->
    [gentle] Wir haben dir geglaubt. Wir hatten sogar die Wache abgezogen.
    [fierce] Du hast dein Wort gegeben, dann sprachen deine Geschütze. Jetzt sprechen meine.
    [stern] Du hast eine Waffenruhe gebrochen. Von nun an reden nur noch meine Geschütze mit dir.
    [shrewd] Du bist vertragsbrüchig. Dein Wort ist hier nichts mehr wert.
   *[sly] Eine gebrochene Waffenruhe! Ich bin fast stolz auf dich. Dreh dich öfter um.
}
letter-envy = { $tone ->
    [gentle] Du bist so groß geworden, dass wir anderen nachts wach liegen.
    [fierce] Alle Augen sind jetzt auf dich gerichtet, und alle Rohre auch.
    [stern] So hoch sollte niemand stehen. Wir kümmern uns darum.
    [shrewd] Du hast fast ein Monopol. Der Markt wird das gleich korrigieren.
   *[sly] Wie ist die Aussicht da oben? Wir kommen alle nachsehen.
}
letter-war = { $tone ->
    [gentle] Wir haben alles andere versucht. Schweren Herzens: Krieg.
    [fierce] Krieg! Das wollte ich seit Tagen sagen.
    [stern] Die Liste eurer Taten ist voll. Das ist Krieg.
    [shrewd] Frieden mit euch rechnet sich nicht mehr. Betrachtet dies als feindliche Übernahme.
   *[sly] Eine Formsache, denn ausrauben wollten wir euch ohnehin: Krieg.
}
letter-respect = { $tone ->
    [gentle] Du hast dein Zuhause gut verteidigt. Wären wir doch in unserem geblieben.
    [fierce] Ha! Du hast Zähne. Nächstes Mal bringe ich mehr Schiffe mit.
    [stern] Deine Abwehr war solide. Den Fehler mache ich kein zweites Mal.
    [shrewd] Das Vorhaben hat sich nicht gelohnt. Ich führe dich jetzt als schlechte Anlage.
   *[sly] Ach, das war dein Planet? Mein Navigator ist neu.
}
letter-thanks = { $tone ->
    [gentle] Unsere Kinder malen Bilder von deinen Schiffen. Danke.
    [fierce] Du hast zu mir gehalten. Zeig auf jemanden, und ich schlage zu.
    [stern] Du warst da, als es zählte. Auch das vergesse ich nicht.
    [shrewd] Ich stehe in deiner Schuld, und ich zahle immer.
   *[sly] Wie nett. Ich will versuchen, daran zu denken.
}
letter-gift = { $tone ->
    [gentle] Wir hatten eine gute Ernte und hörten, du nicht. Bitte nimm das.
    [fierce] Nimm das und kauf Geschütze. Schwache Freunde kann ich nicht brauchen.
    [stern] Freunde lässt man nicht zurückfallen. Das ist für dich.
    [shrewd] Nenn es eine Investition in deine Erholung.
   *[sly] Ein kleines Geschenk. Frag nicht, woher es kommt.
}
letter-call = { $tone ->
    [gentle] Ich fürchte, es muss sein: { $at }, in Tick { $tick }. Kommst du mit?
    [fierce] Ich schlage in Tick { $tick } bei { $at } zu. Bring alles mit.
    [stern] Wir landen in Tick { $tick } bei { $at }. Ich zähle auf dich.
    [shrewd] Bei { $at } gibt es in Tick { $tick } ein Gemeinschaftsgeschäft. Anteile sind noch frei.
   *[sly] Man hört, { $at } bekommt in Tick { $tick } Besuch. Lust, dabei zu sein?
}
letter-yes = { $tone ->
    [gentle] Gern. { $promise }
    [fierce] Abgemacht. { $promise }
    [stern] Du hast mein Wort. { $promise }
    [shrewd] Der Handel gilt. { $promise }
   *[sly] Für dich? Warum nicht. { $promise }
}
letter-no = { $tone ->
    [gentle] Es tut mir leid. { $reason }
    [fierce] Nein. { $reason }
    [stern] Ich muss ablehnen. { $reason }
    [shrewd] Kein Geschäft. { $reason }
   *[sly] Wenn ich nur könnte. { $reason }
}
letter-not-admitted = { $tone ->
    [gentle] Leider können wir dich nicht aufnehmen. { $reason }
    [fierce] Du, bei uns? Nein. { $reason }
    [stern] Deine Bewerbung ist abgelehnt. { $reason }
    [shrewd] Wir stellen nicht ein. { $reason }
   *[sly] Deine Bewerbung muss verloren gegangen sein. { $reason }
}
letter-no-pact = { $tone ->
    [gentle] Ich wünschte, ich könnte euren Pakt unterschreiben. { $reason }
    [fierce] Behaltet euren Pakt. { $reason }
    [stern] Mit euch schließe ich keinen Pakt. { $reason }
    [shrewd] Euer Pakt ist ein schlechtes Geschäft. { $reason }
   *[sly] Ein Pakt? Wie rührend. { $reason }
}
