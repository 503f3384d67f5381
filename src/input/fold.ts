const KATAKANA_TO_HIRAGANA = -0x60;

export const toHiragana = (text: string) =>
  text.replace(/[ァ-ヶ]/g, kana => String.fromCharCode(kana.charCodeAt(0) + KATAKANA_TO_HIRAGANA));

/** For finding a name by typing part of it: width, case, Latin accents and the kind of kana make no difference. */
export const fold = (text: string) =>
  toHiragana(
    text
      .normalize('NFKD')
      .toLowerCase()
      .replace(/[\u0300-\u036f]/g, ''),
  );
