/** A small project with something for each ranking signal to find. */
export const SHOP = {
  "shop/auth.py": `import hmac

from shop.clock import now


def verify_token(token):
    """Check a session token's signature and expiry."""
    if token.expires < now():
        raise ValueError("The session of %s has expired, please sign in again" % token.user)
    return hmac.compare_digest(token.signature, sign(token))


def sign(token):
    return hmac.digest(b"key", token.user.encode(), "sha256")
`,
  "shop/cart.py": `class Cart:
    def add(self, item):
        self.items.append(item)

    def total(self):
        return sum(item.price for item in self.items)


class Invoice:
    def total(self):
        net = self.cart.total()
        return net + net * self.tax_rate
`,
  "shop/clock.py": "import time\n\n\ndef now():\n    return time.time()\n",
  "shop/shipping/rates.ts": `export function cheapestCarrier(parcel: Parcel): Carrier {
  return carriers.toSorted((a, b) => a.quote(parcel) - b.quote(parcel))[0];
}
`,
  "shop/vehicle.go": "package shop\n\n// Car drives on the road.\nfunc Car(driver Driver, truck Truck) {}\n",
  "tests/test_auth.py":
    "def test_verify_token():\n    assert verify_token(make_token())\n    assert not verify_token(expired_token())\n",
  "README.md": "# Shop\n\nSells things.\n\n## Deploying\n\nPush to the release branch.\n",
  "deploy/nginx.conf": "server {\n  client_max_body_size 20m;\n}\n",
};

/** Python files with enough text in all to need worker threads. */
export function manyFiles(count, functions = 40) {
  const source = (file) =>
    Array.from(
      { length: functions },
      (_, n) => `def step_${file}_${n}(value):\n    return value * ${n} + offset_${file}\n`,
    );
  return Object.fromEntries(
    Array.from({ length: count }, (_, file) => [`pkg${file % 7}/m${file}.py`, source(file).join("\n\n")]),
  );
}
