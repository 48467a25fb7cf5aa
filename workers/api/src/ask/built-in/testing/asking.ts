/** Asks the product. The reply has plain spaces in its answer, and the ids of the cited papers. */
export async function askOf(product, question, more = {}) {
  const reply = await product.call('/api/ask', { json: { question, ...more } });
  const cited = [...new Set(reply.sources_metadata.map((source) => source.document_id))];
  return { ...reply, answer: reply.answer.replaceAll('\u00a0', ' '), cited };
}
