import { wordSet } from '../../../language/index.ts';
import { baseForm } from './word-forms.ts';

/** Words that frame a question. A paper may answer it without holding them. */
const LIGHT_WORDS = wordSet(`
  hoch, höhe, lang, lange, oft, groß, teuer, genau, ungefähr, eigentlich, nochmal, wieder, jetzt, nun, aktuell,
  derzeit, momentan, gerade, bisher, damals, heute, immer, mehr, ganz, gleich, überhaupt, insgesamt, zusammen,
  spätestens, frühestens, letzte, letzten, letzter, letztes, zuletzt, neueste, neuesten, newest, jüngste, jüngsten,
  aktuelle, aktuellen, aktueller, aktuelles,
  lauten, heißen, nennen, bezeichnen, sagen, stehen, finden, zeigen, wissen, kennen, suchen, sehen, machen, tun,
  gehen, kommen, laufen, liegen, bleiben, lassen, nehmen, halten, bekommen, kriegen, erhalten, brauchen, betragen,
  kosten, zahlen, bezahlen, dauern, gelten, passieren, geschehen, stattfinden, statt, befinden, handeln, bedeuten,
  gehören, übernehmen, fallen, anfallen, verlangen, schicken, regeln, besagen, hieß, später,
  tatsächlich, wirklich, letztlich, letztendlich, endlich, inzwischen, mittlerweile, irgendwann, irgendwie, nochmals,
  halt, eben, echt, wohl, vielleicht, komplett, voraussichtlich, möglich, nötig, dran, drauf, drin, runter, rum, her, hin,
  äh, ähm, hallo, danke, hätten, müsste, müssten, könnte, könnten, würde, würden, bekäme, käme, wollten, gibts, wars, gabs,
  beide, beiden, plus, nachdem, bevor, zurzeit, gar, durchs, samt, obendrauf, kurz, normal, jetzig, jetzigen, weiter, wär, würd,
  gibt, eigene, eigenen, eigener, lassen, gelassen, stecken, überlegen, hinterlegt, schreiben, schluss, strich, unterm,
  dagegen, wehren, muß, nen, ne, nem, wieviel, nehmen, berechnen, rechnen, angeben, reinschreiben, ausmachen, denken, meinen, glauben, lang,
  art, name, beispiel, begriff, andere, manche, ding, sache, geld, euro, zeit, los, zurück, raus, rein, weg, extra,
  high, long, often, big, large, far, old, exactly, currently, current, now, still, again, ever, last, latest,
  recent,
  according, paper, temporary, stop, arrive, myself, doesn, don, won, actually, really, finally, eventually, already, yet, left, want, charge, tell, please, last, d, ll, ve,
  call, name, say, tell, show, know, find, look, see, make, go, come, take, get, give, need, cost, pay, happen,
  occur, mean, use, refer, consider, locate, describe, way, kind, type, sort, example, term, other, another, one,
  thing, money, time, back`);

const FINITE_VERB = /(?:e?s?t|e?ten?|e)$/;

export function isLightWord(key: string): boolean {
  const base = baseForm(key);
  const infinitives = [base.replace(/^ge(?=.{3,}t$)/, '').replace(FINITE_VERB, 'en'), base.replace(/t$/, 'en')];
  const english = [base.replace(/(?:s|ed|ing)$/, ''), base.replace(/d$/, '')];
  return (
    [key, base, ...english].some((form) => LIGHT_WORDS.has(form)) ||
    infinitives.some((form) => form !== base && LIGHT_WORDS.has(form))
  );
}
