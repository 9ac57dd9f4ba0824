import type { Plugin, PluginOption } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { CONTENT_SECURITY_POLICY } from '../app/policy.ts';

const FELT = '#0b2a1e';
const ICON_SIZES = [192, 512];

/** A static host sends no such header, so the page carries the policy itself. */
export function securityPolicy(): Plugin {
  return {
    name: 'spieltisch:security-policy',
    apply: 'build',
    transformIndexHtml: () => [
      {
        tag: 'meta',
        attrs: { 'http-equiv': 'Content-Security-Policy', content: CONTENT_SECURITY_POLICY },
        injectTo: 'head-prepend',
      },
    ],
  };
}

export function offline(): PluginOption {
  return VitePWA({
    // A new version waits until every tab of the old one is closed, so no game is reloaded.
    registerType: 'prompt',
    injectRegister: false,
    includeManifestIcons: false,
    workbox: {
      globPatterns: ['**/*.{html,js,css,svg,png,woff2,wasm,txt}'],
      ignoreURLParametersMatching: [/./],
      clientsClaim: true,
      inlineWorkboxRuntime: true,
    },
    manifest: {
      name: 'Spieltisch',
      short_name: 'Spieltisch',
      description: 'Kartentreppe, Blackjack and chess at one screen',
      theme_color: FELT,
      background_color: FELT,
      icons: ICON_SIZES.flatMap((size) =>
        ['any', 'maskable'].map((purpose) => ({
          src: `icons/icon-${size}.png`,
          sizes: `${size}x${size}`,
          type: 'image/png',
          purpose,
        })),
      ),
    },
  });
}
