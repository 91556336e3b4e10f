import type { Features } from "./network";
import type { Finalist } from "./shortlist";
import type { SharedTerm } from "./signals/keywords";
import { termProfile } from "./term-profile";

/** Files with less of a penalty than this are working code, and rivals of each other. */
const MAX_RIVAL_ROLE = 0.3;

/** For each file, how a query's terms lie in it: how many, how densely, in which fields, and how rare among its rivals. */
export function matchFeatures(terms: readonly SharedTerm[], files: readonly Finalist[]): Features[] {
  const profiles = files.map(({ text }) => termProfile(terms, text));
  const rivals = profiles.filter((_, at) => (files[at]?.role ?? 0) < MAX_RIVAL_ROLE);
  const totals = terms.map((_, at) => rivals.reduce((sum, it) => sum + Math.sqrt(it.terms[at]?.count ?? 0), 1));
  const holders = terms.map((_, at) => rivals.filter((it) => it.terms[at]?.documents).length || 1);
  const titleShare = terms.reduce((sum, { share, inTitle }) => sum + (inTitle ? share : 0), 0) || 1;
  return profiles.map((profile, file) => {
    const thousands = 1 + (files[file]?.text.content.wordTotal ?? 0) / 1000;
    const features = {
      held: 0,
      heldOfTitle: 0,
      inNames: 0,
      titleInNames: 0,
      concentration: 0,
      density: 0,
      spread: 0,
      identifiers: 0,
      rarest: 0,
      bestHeld: 3 * largest(profile.held),
      bestOfTitle: (2 * largest(profile.heldOfTitle)) / titleShare,
      bestName: 4 * largest(profile.heldInName),
    };
    for (const [at, { share, inTitle, compound }] of terms.entries()) {
      const found = profile.terms[at];
      if (!found?.documents) continue;
      const ofTitle = inTitle ? share / titleShare : 0;
      features.held += 2 * share;
      features.heldOfTitle += 2 * ofTitle;
      features.inNames += found.inName ? 3 * share : 0;
      features.titleInNames += found.inName ? 2 * ofTitle : 0;
      features.concentration += 8 * share * Math.min(1, Math.sqrt(found.count) / (totals[at] ?? 1));
      features.density += share * Math.log1p(found.count / thousands);
      features.spread += share * Math.log1p(found.documents);
      features.identifiers += compound ? (10 * share) / Math.sqrt(holders[at] ?? 1) : 0;
      features.rarest = Math.max(features.rarest, 1 / (holders[at] ?? 1));
    }
    return features;
  });
}

function largest(shares: Float32Array): number {
  let most = 0;
  for (let at = 0; at < shares.length; at++) most = Math.max(most, shares[at] ?? 0);
  return most;
}
