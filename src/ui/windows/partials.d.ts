/** Made by `tools/vite/partials.ts`: each template's name, with those of the partials that it draws by name. */
declare module "virtual:partials" {
  const partialsByTemplate: Readonly<Record<string, readonly string[]>>;
  export default partialsByTemplate;
}
