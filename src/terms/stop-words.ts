/** Words that carry a question's grammar and say nothing of its subject. */
export const STOP_WORDS: ReadonlySet<string> = new Set(
  `a about above actually after again all also am an and any are as at be because been being both but by can cannot
  could did do does doesn doing don done each etc for from had has have having he her here his how however i if im in
  into is isn it its itself just ll m may maybe me might more most much must my no nor not of on onto only or other our
  please re really s same seem seems shall she should since so some such t than thank thanks that the their them then
  there these they this those though through thus to too under us ve very via vs was we were what whatever when where
  whether which while who whom whose why will with within without would you your`.split(/\s+/),
);
