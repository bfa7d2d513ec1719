// Between the browser's requests and answers, and Python's.

// Above every limit of the app's, which refuses by the length alone. A film chosen by mistake is not read.
const LARGEST_BODY = 200 * 1024 * 1024;
const REDIRECTS = [301, 302, 303, 307, 308];

/** @param {Request} request @returns {Promise<Asked>} */
export async function asked(request) {
  const headers = {
    ...Object.fromEntries(request.headers),
    // The browser adds these two only on the way to a network.
    "accept-language": navigator.languages.join(","),
    origin: request.referrer ? new URL(request.referrer).origin : "null",
  };
  const [body, length] = await bodyOf(request);
  return { head: { method: request.method, url: request.url, headers, length }, body: new Uint8Array(body) };
}

/** @param {Request} request @returns {Promise<[ArrayBuffer, number]>} */
async function bodyOf(request) {
  const isUpload = request.headers.get("Content-Type")?.startsWith("multipart/");
  const upload = isUpload ? await request.blob() : undefined;
  if (upload && upload.size > LARGEST_BODY) return [new ArrayBuffer(0), upload.size];
  const body = await (upload ?? request).arrayBuffer();
  return [body, body.byteLength];
}

/** @param {Answer} answer @param {string} url of the request */
export function response([status, headers, body], url) {
  const leadsTo = REDIRECTS.includes(status) && new Headers(headers).get("Location");
  if (leadsTo) return Response.redirect(new URL(leadsTo, url), status);
  return new Response(body.length ? body : null, { status, headers });
}
