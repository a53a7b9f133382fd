/** Reads the data that `html.ts` put in the page. */

export function embedded<Data>(id: string): Data {
  return JSON.parse(document.getElementById(id)?.textContent ?? 'null') as Data;
}

export async function unpack<Data>(block: string): Promise<Data> {
  const bytes = Uint8Array.from(atob(block), (byte) => byte.charCodeAt(0));
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream('gzip'));
  return (await new Response(stream).json()) as Data;
}
