/** Hands the user a file to keep. */
export function saveFile(file: Blob, name: string): void {
  // The types allow only text. Foundry wraps what it is given in a Blob, and modules save pictures this way.
  foundry.utils.saveDataToFile(file as unknown as string, file.type, name);
}
