type Part = [name: string, bytes: Uint8Array | undefined, filename?: string];

export function formReply(json: object, ...parts: Part[]): Response {
  const form = new FormData();
  form.set('json', JSON.stringify(json));
  for (const [name, bytes, filename = name] of parts) {
    if (bytes) form.append(name, new Blob([bytes], { type: name === 'thumbnail' ? 'image/jpeg' : '' }), filename);
  }
  return new Response(form);
}
