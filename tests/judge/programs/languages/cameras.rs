use std::io::Read;

const FIRST_OPAQUE: i32 = 6;
const STEPS: [(i32, i32); 4] = [(-1, 0), (0, 1), (1, 0), (0, -1)];
const RAYS: [&[usize]; 7] = [&[], &[0], &[0, 2], &[0, 1], &[0, 1, 2], &[0, 1, 2, 3], &[]];

fn main() {
    let mut text = String::new();
    std::io::stdin().read_to_string(&mut text).unwrap();
    let numbers: Vec<i32> = text.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let (n, m, a) = (numbers[0], numbers[1], &numbers[2..]);
    let mut blind: Vec<u64> = vec![(0..a.len()).filter(|&i| a[i] == 0).map(|i| 1u64 << i).sum()];
    for i in (0..n * m).filter(|&i| a[i as usize] % 6 != 0) {
        let mut next = Vec::new();
        for turn in 0..4 {
            let mut seen = 0u64;
            for ray in RAYS[a[i as usize] as usize] {
                let (down, right) = STEPS[(ray + turn) % 4];
                let (mut r, mut c) = (i / m + down, i % m + right);
                while r >= 0 && r < n && c >= 0 && c < m && a[(r * m + c) as usize] < FIRST_OPAQUE {
                    seen |= 1 << (r * m + c);
                    r += down;
                    c += right;
                }
            }
            next.extend(blind.iter().map(|cells| cells & !seen));
        }
        blind = next;
    }
    println!("{}", blind.iter().map(|cells| cells.count_ones()).min().unwrap());
}
