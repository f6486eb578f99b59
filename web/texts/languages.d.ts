// The build writes languages.js (see bohnen/hosting/generated.py).

/** The names of the folders in src/bohnen/texts/, sorted. */
declare const languages: string[];
export default languages;
