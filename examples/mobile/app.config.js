// A release build for Android refuses http:// unless it is told otherwise.
const usesCleartextTraffic = !process.env.EXPO_PUBLIC_CARDTABLE_URL?.startsWith("https:");

export default {
  name: "Cardtable",
  slug: "cardtable",
  android: { package: "com.example.cardtable" },
  ios: { bundleIdentifier: "com.example.cardtable", supportsTablet: true },
  plugins: [
    ["expo-audio", { microphonePermission: false, recordAudioAndroid: false }],
    ["expo-build-properties", { android: { usesCleartextTraffic } }],
    ["expo-localization", { supportedLocales: ["en", "es", "de", "fr"] }],
  ],
};
