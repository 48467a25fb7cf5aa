/** Calls paperless-ngx's API with the token of a client, as its apps do. */
export function appOf({ request: send, token }) {
  const headers = { authorization: `Token ${token}`, accept: 'application/json; version=9', 'accept-language': 'en' };
  const request = (path, init) => send(`/paperless/api/${path}`, { headers, ...init });
  const call = async (path, init) => (await request(path, init)).json();

  /** `fields` are pairs, so that one can be repeated. */
  function upload(name, content, ...fields) {
    const body = new FormData();
    body.set('document', new Blob([content]), name);
    for (const field of fields) body.append(...field);
    return request('documents/post_document/', { method: 'POST', body });
  }
  return { request, call, upload };
}
