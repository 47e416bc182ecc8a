// A made-up language. Every word gains accents, so one without any was never translated.

/** XA is the region that is set aside for such languages. The browser supplies French for lists and dates. */
export const TEST_LANGUAGE = "fr-XA";

const GROWTH = 0.4;

/** Each word is at least 40% longer. Placeholders, tags and entities stay. */
export const lengthened = (text: string): string =>
  text.replaceAll(/{\w+}|<\/?\w[^>]*>|&\w+;|[a-z]+/gi, (word) =>
    /^[a-z]/i.test(word) ? word + "é".repeat(Math.ceil(word.length * GROWTH)) : word,
  );
