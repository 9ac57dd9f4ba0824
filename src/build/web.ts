import { readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import type { Plugin, PluginOption } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { BUILD_PATH } from '../online/routes.ts';
import { CONTENT_SECURITY_POLICY } from '../server/policy.ts';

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

/** Tells a running app which build its server has now. No cache holds this file. */
function buildName(): Plugin {
  return {
    name: 'spieltisch:build-name',
    generateBundle(_, bundle) {
      const entry = Object.values(bundle).find((file) => file.type === 'chunk' && file.isEntry);
      const source = JSON.stringify({ script: entry?.fileName });
      this.emitFile({ type: 'asset', fileName: BUILD_PATH, source });
    },
  };
}

export function offline(): PluginOption {
  const serviceWorker = VitePWA({
    // The worker that the plugin would generate takes three seconds to compile.
    strategies: 'injectManifest',
    srcDir: 'src/app/updates',
    filename: 'sw.ts',
    injectRegister: false,
    includeManifestIcons: false,
    injectManifest: {
      globPatterns: ['**/*.{html,js,css,svg,png,webp,woff2,wasm,txt}'],
      rollupFormat: 'iife',
    },
    integration: {
      configureCustomSWViteBuild(config) {
        config.logLevel = 'warn';
      },
    },
    manifest: {
      name: 'Spieltisch',
      short_name: 'Spieltisch',
      description: 'Card games and chess at one screen or across devices',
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
  return [serviceWorker, buildName()];
}

const COMPRESSIBLE = /\.(?:js|css|svg|wasm)$/;

/** Writes the `.gz` copies that `serve` sends, as a static host would compress by itself. */
export function precompress(): Plugin {
  return {
    name: 'spieltisch:precompress',
    writeBundle({ dir = '' }) {
      for (const name of readdirSync(dir, { recursive: true, encoding: 'utf8' })) {
        const path = join(dir, name);
        if (COMPRESSIBLE.test(name)) writeFileSync(`${path}.gz`, gzipSync(readFileSync(path)));
      }
    },
  };
}
