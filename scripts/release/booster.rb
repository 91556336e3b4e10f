class Booster < Formula
  desc "{{summary}}"
  homepage "{{repository}}"
  version "{{version}}"
  license "{{license}}"

  on_macos do
    depends_on macos: :ventura

    on_arm do
      url "{{repository}}/releases/download/v{{version}}/booster-darwin-arm64.tar.gz"
      sha256 "{{darwin-arm64}}"
    end
    on_intel do
      url "{{repository}}/releases/download/v{{version}}/booster-darwin-x64.tar.gz"
      sha256 "{{darwin-x64}}"
    end
  end

  on_linux do
    on_arm do
      url "{{repository}}/releases/download/v{{version}}/booster-linux-arm64.tar.gz"
      sha256 "{{linux-arm64}}"
    end
    on_intel do
      url "{{repository}}/releases/download/v{{version}}/booster-linux-x64.tar.gz"
      sha256 "{{linux-x64}}"
    end
  end

  def install
    bin.install "booster"
    doc.install "THIRD-PARTY-NOTICES.txt", "docs"
  end

  test do
    assert_match version.to_s, shell_output("#{bin}/booster --version")

    (testpath/"auth.py").write "def verify_token(token):\n    return token.valid\n"
    assert_match "auth.py:1", shell_output("#{bin}/booster search 'verify token' --root #{testpath}")

    request = '{"code":"var x = 1;","edit":"const x = 1;"}'
    assert_match '"output":"const x = 1;"', pipe_output("#{bin}/booster apply", request, 0)
  end
end
