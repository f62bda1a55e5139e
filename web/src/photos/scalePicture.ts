/**
 * Any picture that the browser can read, as an upright JPEG in plain colours with no side longer than `longest`
 * pixels, and with none of the camera's notes. Rejects if the file is no such picture.
 */
export async function scalePicture(
  file: Blob,
  longest: number,
): Promise<{ jpeg: Blob; width: number; height: number }> {
  const picture = await createImageBitmap(file).catch(() => {
    throw new Error("That is not a picture that this browser can read. Choose a JPEG or a PNG.");
  });
  const scale = Math.min(1, longest / Math.max(picture.width, picture.height));
  const width = Math.max(1, Math.round(picture.width * scale));
  const height = Math.max(1, Math.round(picture.height * scale));
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const pen = canvas.getContext("2d");
  if (pen) {
    pen.fillStyle = "#fff";
    pen.fillRect(0, 0, width, height);
    pen.imageSmoothingQuality = "high";
    pen.drawImage(picture, 0, 0, width, height);
  }
  picture.close();
  const jpeg = pen && (await new Promise<Blob | null>((done) => canvas.toBlob(done, "image/jpeg", 0.85)));
  if (!jpeg) throw new Error("This browser cannot scale that picture. Try a smaller copy.");
  return { jpeg, width, height };
}
