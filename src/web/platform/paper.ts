/** The size of paper that is usual where this browser says it is. */
export const usualPaper = (): 'a4' | 'letter' =>
  /-(US|CA|MX|PH|CL|CO|VE)$/i.test(navigator.language) ? 'letter' : 'a4';
