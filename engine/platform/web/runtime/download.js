// Downloads several files side by side, with one measure of progress for them all.

/**
 * @param {URL} url
 * @returns {Promise<Response>}
 */
async function request(url) {
  const response = await fetch(url).catch((cause) => {
    throw new Error(`${url}: cannot download it: ${cause.message}`, { cause });
  });
  if (!response.ok) throw new Error(`${url}: cannot download it: HTTP status ${response.status}`);
  return response;
}

/**
 * @param {URL[]} urls
 * @param {(share: number) => void} [onProgress]
 * @returns {Promise<Uint8Array[]>}
 */
export async function download(urls, onProgress) {
  // A host may give no length, or that of a file that it has compressed on the way.
  const USUAL_SIZE = 3e6;
  const responses = await Promise.all(urls.map(request));
  const sizes = responses.map(({ headers }) => Number(headers.get("content-length")) || USUAL_SIZE);
  const total = sizes.reduce((sum, size) => sum + size);
  let received = 0;
  const files = await Promise.all(
    responses.map(async (response, index) => {
      let left = sizes[index];
      const counter = new TransformStream({
        transform(chunk, controller) {
          const counted = Math.min(chunk.length, left);
          left -= counted;
          received += counted;
          onProgress?.(received / total);
          controller.enqueue(chunk);
        },
      });
      return new Uint8Array(await new Response(response.body?.pipeThrough(counter)).arrayBuffer());
    }),
  );
  onProgress?.(1);
  return files;
}
