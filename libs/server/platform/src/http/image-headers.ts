/** Whatever an image holds, a browser runs none of it, and no shared cache keeps it. */
export const IMAGE_HEADERS = {
  'content-security-policy': "default-src 'none'; sandbox",
  'cache-control': 'private, max-age=600',
  // A report that is posted on a forum shows them through its spectator key.
  'cross-origin-resource-policy': 'cross-origin',
  vary: 'authorization, cookie',
};
