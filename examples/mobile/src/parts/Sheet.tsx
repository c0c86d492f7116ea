import type { PropsWithChildren } from "react";
import { Modal, ScrollView, Text, View } from "react-native";
import { SafeAreaProvider, SafeAreaView } from "react-native-safe-area-context";

import { words } from "../words";
import { Notice } from "./Notice";
import { styles } from "./styles";
import { Button } from "./Tappable";

type Props = PropsWithChildren<{ title?: string; onClose: () => void }>;

/** A page on top of the screen. */
export function Sheet({ title, onClose, children }: Props) {
  return (
    <Modal onRequestClose={onClose} supportedOrientations={["portrait", "landscape"]}>
      <SafeAreaProvider>
        <SafeAreaView style={styles.app}>
          <Notice />
          <ScrollView contentContainerStyle={styles.page}>
            <View style={styles.row}>
              <Text role="heading" style={[styles.title, styles.fill]}>
                {title}
              </Text>
              <Button label="✕" aria-label={words().close} quiet onTap={onClose} />
            </View>
            {children}
          </ScrollView>
        </SafeAreaView>
      </SafeAreaProvider>
    </Modal>
  );
}
