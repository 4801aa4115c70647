// What both pages use. Text goes into the page as text nodes only, so nothing in it is ever read as markup.

export const $ = (id) => document.getElementById(id);

export function element(tag, properties, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children);
  return node;
}

export const row = (...cells) => element("tr", {}, ...cells.map((cell) => element("td", {}, cell)));
export const spaced = (name) => name.replaceAll("_", " ");

// A link may carry the token after #token=, which a browser sends to no server.
$("token").value = new URLSearchParams(location.hash.slice(1).replaceAll("+", "%2B")).get("token") ?? "";

export async function call(path, body) {
  const headers = { "Content-Type": "application/json" };
  if ($("token").value) headers.Authorization = `Bearer ${$("token").value.trim()}`;
  const options = body ? { method: "POST", body: JSON.stringify(body) } : {};
  const response = await fetch(`v1/${path}`, { headers, ...options }).catch(() => {
    throw new Error("The server does not answer.");
  });
  if (response.ok) return response.headers.get("Content-Type") === "image/png" ? response.blob() : response.json();
  if (response.status === 401) {
    $("token").parentElement.hidden = false;
    throw new Error("Enter this server's token.");
  }
  const fault = await response.json().catch(() => ({ error: `The server failed (${response.status}).` }));
  throw new Error(fault.error);
}

export function showImage(image, blob) {
  URL.revokeObjectURL(image.src);
  image.hidden = !blob;
  if (blob) image.src = URL.createObjectURL(blob);
}
