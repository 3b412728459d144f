import sharp, { type ResizeOptions } from "sharp";

/** One JPEG segment holds this much, far more than an iPhone's profile needs. */
const MAX_PROFILE_BYTES = 65_519;

/**
 * Turns an iPhone's HEIC, which sharp cannot decode, into a fine JPEG that it can.
 * The decoder applies the turn recorded in the container; the EXIF turn repeats it and is left behind.
 */
export async function decodeHeic(
  bytes: Uint8Array,
  colorProfile: Buffer | undefined,
  fit: ResizeOptions,
): Promise<Buffer> {
  const { default: decode } = await import("heic-decode");
  const { data, width, height } = await decode({ buffer: bytes });
  const jpeg = await sharp(data, { raw: { width, height, channels: 4 } })
    .resize(fit)
    .flatten({ background: "white" })
    .jpeg({ quality: 98, chromaSubsampling: "4:4:4" })
    .toBuffer();
  return colorProfile && colorProfile.length <= MAX_PROFILE_BYTES ? withProfile(jpeg, colorProfile) : jpeg;
}

/**
 * The decoded pixels are still in the phone's Display P3, and would look dull if taken for sRGB.
 * sharp cannot be told what raw pixels mean, but it honors a profile inside a JPEG.
 */
function withProfile(jpeg: Buffer, profile: Buffer): Buffer {
  const body = Buffer.concat([Buffer.from("ICC_PROFILE\0\x01\x01", "latin1"), profile]);
  const header = Buffer.from([0xff, 0xe2, 0, 0]);
  header.writeUInt16BE(body.length + 2, 2);
  return Buffer.concat([jpeg.subarray(0, 2), header, body, jpeg.subarray(2)]);
}
