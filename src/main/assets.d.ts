/** electron-vite turns an `?asset` import into the file's path at run time. */
declare module '*?asset' {
  const path: string;
  export default path;
}
