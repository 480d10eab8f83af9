// What the server has written into the page about the club.

export const CLUB_NAME = document.querySelector('meta[name="application-name"]').content;

/** To start a file's name with. Fifty letters of any script fit in the 255 bytes of one. */
export const CLUB_SLUG =
  CLUB_NAME.toLowerCase()
    .match(/[\p{L}\p{M}\p{N}]+/gu)
    ?.join("-")
    .match(/^.{1,50}/u)[0] ?? "club";

/** Either is undefined if the club has none. */
export const TERMS_URL = document.querySelector('[rel="terms-of-service"]')?.href;
export const PRIVACY_URL = document.querySelector('[rel="privacy-policy"]')?.href;

/** If so, an account is made only with a circle's code, and a visitor sees only the way in. */
export const IS_MEMBERS_ONLY = document.querySelector('meta[name="sign-up"]')?.content === "invite";
