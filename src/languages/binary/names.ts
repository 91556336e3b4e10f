/** Files that are known by their names to be no text, and so need not be opened or watched. Others are found out when read. */
export const BINARY_NAME =
  /\.(png|jpe?g|gif|webp|avif|ico|icns|bmp|tiff?|psd|pdf|zip|gz|tgz|bz2|xz|zst|7z|rar|tar|jar|whl|woff2?|ttf|otf|eot|mp[34]|wav|ogg|flac|webm|mov|avi|so|dylib|dll|exe|class|py[co]|wasm|mo|sqlite3?|parquet|npy|npz|onnx|safetensors|docx|xlsx|pptx)$/i;
