reason-peaceful = Ich greife keine Insel an.
reason-busy = Ich habe dafür keine Flotte, keine Züge oder kein Gold frei.
reason-no_scan = Ich segle nicht blind. Unsere Allianz braucht einen frischen Spähbericht über ihre Schiffe.
character-miner = Holzfäller
character-miner-about = Er greift keine Insel an, lebt von Ausschreibungen und verzeiht leicht. Er hält sein Wort.
motive-neighbour = Ihr teilt ein Atoll
manual-bots-leader = Bots verbünden sich gegen jeden, der ein Wunder baut, gegen eine Insel, die { $percent } % über dem Richtwert liegt, sobald die Festungen offen sind, und im Finale gegen den Führenden.
manual-bots-requests = Du kannst die Bots deiner Allianz bitten, in einem Tick anzugreifen, dich zu verteidigen, einen Ort zu halten oder Hilfsgüter zu schicken. Auch die deines Atolls können dich verteidigen. Jeder sagt sofort Ja, oder Nein mit seinem Grund. Du hast { $max } Bitten. Das Zeitfenster dafür: { $window }.
manual-bots-letters = Abgesehen von Antworten, Pakten, Krieg und gebrochenen Waffenruhen schreiben dir Bots nur selten. Der Abstand ist mindestens: { $every }. Ein Angebot gilt { $lapses }, und so lange hält der Bot still. Eine Waffenruhe dauert { $truce }. Sie hält keine Flotte auf, aber ein Bot, den du währenddessen angreifst, verzeiht dir das nicht so bald. Für die Insel mit einem Wunder gilt keine Waffenruhe.
letter-truce = { $tone ->
    [gentle] Wir haben genug Holzfäller begraben. Lass uns in Frieden, dann lassen wir dich in Frieden.
    [fierce] Du schlägst hart zu. Ich habe noch andere Kriege, also sagen wir: unentschieden.
    [stern] Du hast mich viel gekostet, und ich werde dich mehr kosten. Oder wir hören beide hier auf.
    [shrewd] Diese Fehde steht bei uns beiden im Soll. Schließen wir das Konto?
   *[sly] Muss das sein? Es gibt fettere Inseln als meine, und ich könnte wegsehen.
}
letter-tribute-1 = { $tone ->
    [gentle] Ich frage ungern, aber meine Leute bleiben nicht umsonst zu Hause.
    [fierce] Den Weg zu dir kenne ich inzwischen. Zahle, und ich vergesse ihn.
    [stern] Du hast gesehen, was meine Flotte kann. Dass sie zu Hause bleibt, hat seinen Preis.
    [shrewd] Meine Überfälle kosten dich mehr als das, und mich Segeltuch. Sparen wir uns den Umweg.
   *[sly] So eine hübsche Insel, und in letzter Zeit so viele Unfälle. Ich verkaufe Versicherungen.
}
letter-membership = { $tone ->
    [gentle] Für einen allein ist die See weit. An unserem Tisch ist ein Platz frei, wenn du magst.
    [fierce] Du siehst aus, als könntest du kämpfen. Tu es auf unserer Seite.
    [stern] Ich habe dich beobachtet, und du bist verlässlich. So jemanden brauchen wir.
    [shrewd] Deine Zahlen sind solide. Ich schlage eine Partnerschaft vor.
   *[sly] Jeder braucht Freunde, und ich kenne die richtigen.
}
letter-pact = { $tone ->
    [gentle] Unsere Leute haben keinen Streit mit euren. Halten wir das schriftlich fest.
    [fierce] Ich kann nicht alle zugleich bekämpfen. Seid froh, dass ich euch verschonen will.
    [stern] Eine ruhige Meerenge ist eine Flotte wert. Ich biete euch eine an.
    [shrewd] Frieden zwischen uns bringt mehr ein als Beute. Ich habe nachgerechnet.
   *[sly] Sollen die anderen bluten, während wir beide zusehen.
}
letter-threat-1 = { $tone ->
    [gentle] Du hast auf Arbeiter geschossen. Andere werden davon hören.
    [fierce] Zähl heute Nacht deine Eilande. Ich hole mir doppelt so viele.
    [stern] Ich habe den Tag notiert und deine Koordinaten. Ich verliere beides nicht.
    [shrewd] Ich habe das als Darlehen verbucht. Meine Zinsen sind hoch.
   *[sly] Wie mutig. Lässt du deine eigene Tür immer offen?
}
letter-taunt-1 = { $tone ->
    [gentle] Wir haben nur genommen, was wir brauchten. Ich hoffe, du verzeihst es.
    [fierce] War das deine Flotte? Meine Kanoniere hielten sie für Treibholz.
    [stern] Ich habe gesagt, dass ich antworte. Das war die Antwort.
    [shrewd] Deine Eilande haben ein besser geführtes Zuhause gefunden.
   *[sly] Danke für die Eilande. Ich habe geklopft.
}
letter-respect = { $tone ->
    [gentle] Du hast dein Zuhause gut verteidigt. Wären wir doch in unserem geblieben.
    [fierce] Ha! Du hast Zähne. Nächstes Mal bringe ich mehr Schiffe mit.
    [stern] Deine Abwehr war solide. Den Fehler mache ich kein zweites Mal.
    [shrewd] Das Vorhaben hat sich nicht gelohnt. Ich führe dich jetzt als schlechte Anlage.
   *[sly] Ach, das war deine Insel? Mein Navigator ist neu.
}
